//! Strips C++ names and LLVM's messages of whatever changes between builds and between cases.

use std::sync::LazyLock;

use regex::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// `hoistRegion` or `GVNPass::runImpl`, from a demangled name or a `__PRETTY_FUNCTION__`.
pub fn function(pretty: &str) -> String {
    static NOISE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\(anonymous namespace\)::|\{anonymous\}::|\bllvm::|\[abi:\w+\]|decltype ?\(auto\)"));
    static OPERATOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"\boperator\b(\(\)|[^(]*)"));
    static CAST_TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[(?:with )?(?:To|X) = (?:const )?([\w:]+)"));

    let pretty = NOISE.replace_all(pretty, "");
    let mut name = String::new();
    let mut depth = 0;
    for letter in OPERATOR.replace_all(&pretty, "operator").chars() {
        match letter {
            // A lambda goes by the name of the function that it is in.
            '(' if depth == 0 => break,
            '<' => depth += 1,
            '>' => depth -= 1,
            ' ' | '*' | '&' if depth == 0 => name.clear(),
            _ if depth == 0 => name.push(letter),
            _ => {}
        }
    }
    match CAST_TARGET.captures(&pretty) {
        Some(target) => format!("{name}<{}>", &target[1]),
        None => name,
    }
}

/// Is this function part of the support libraries, the IR or the pass manager, which every pass uses?
pub fn is_generic(function: &str) -> bool {
    static GENERIC: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x)^(
              $ | _ | main$ | LLVM | (std|sys|detail|PatternMatch|hashing|DomTreeBuilder|APIntOps|mdconst|Intrinsic)::
            | ((dyn_)?cast\w*|isa)(<|$) | report | llvm_unreachable | operator | function_ref | unique_function | safe_ | allocate_
            | ( AP(Int|SInt|Float)\w* | Small\w+ | Dense\w+ | (Set|Map|Bit|TinyPtr)Vector | \w*ArrayRef | String\w+ | Twine | raw_\w+
              | FoldingSet\w* | i?p?list\w* | simple_ilist | SymbolTableListTraits | ValueSymbolTable | \w*Allocator\w*
              | Value | User | Use | \w+VH | ValueHandleBase | ValueMap\w* | Instruction | BasicBlock | Function | Module | Argument
              | Global(Value|Object|Variable|Alias) | PHINode | CallBase | [A-Z]\w*(Inst|Operator|Type) | Type | TypeSize
              | Constant(Int|FP|Expr|Vector|Array|Struct|Range|Data\w*|Aggregate\w*|PointerNull|Folder|UniqueMap)? | (Undef|Poison)Value
              | IRBuilder\w* | (Target|InstSimplify|No)Folder | DataLayout | StructLayout | Attr(ibute\w*|Builder) | KnownBits
              | MD(Node|Tuple|Operand) | ([A-Z]\w*)?Metadata\w* | LLVMContext\w* | DominatorTree(Base)? | LoopBase | Loop | EVT | MVT
              | SD(Node|Value|Use) | Machine(Instr|Operand|RegisterInfo|BasicBlock|Function|FunctionPass|IRBuilder) | LLT | legacy
              | BranchProbability | InstructionCost | InstVisitor | \w*PassManager | AnalysisManager | \w+Adaptor | PassInstrumentation
              )(::|$)
            | ConstantFold(Cast|Binary|Compare|Select|Unary)Instruction | getFoldedCast
            | mlir::( detail | impl | apply\w+ | MlirOptMain | splitAndProcessBuffer | Op | Op(eration|erand|Builder|State|Trait|Interface|Result|FoldResult)\w*
              | Value\w* | Block\w* | Region\w* | Type\w* | \w+(Type|Attr|Range) | Attribute | Builder | MLIRContext | StorageUniquer | IR\w+
              | \w*(Rewrit|Pattern|Pass|Conver)\w* | RegisteredOperationName | Affine(Expr|Map|\w+Expr) | IntegerSet | getAffine\w+
              | getElementTypeOrSelf | DominanceInfo | SymbolTable\w* | \w*Diagnostic\w* | matchPattern | get(Constant|ValueOrCreate)\w+
              )(::|$)
            | (mlir|fir)::\S+::(build|create|inferReturnTypes)$
            )",
        )
    });
    GENERIC.is_match(function)
}

/// Is this source file one whose assertions any caller can trip?
pub fn is_generic_file(path: &str) -> bool {
    ["/ADT/", "/Support/", "/IR/", "/c++/", "/CodeGen/ValueTypes", "/CodeGenTypes/"]
        .iter()
        .any(|folder| path.contains(folder))
}

/// The node or the intrinsic in an error such as `Cannot select: 0x5e: v4i32,ch = X86ISD::VZEXT_LOAD<…> 0x3f`.
pub fn unselected(error: &str) -> Option<&str> {
    static NODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^Cannot select: (?:intrinsic %([\w.]+)|\w+: \S+ = ([\w:]+))"));
    let found = NODE.captures(error)?;
    Some(found.get(1).or(found.get(2))?.as_str())
}

/// The [`message`] of the fatal error on this line. clang announces one otherwise than LLVM's tools and rustc.
pub fn fatal_error(line: &str) -> Option<String> {
    ["error in backend: ", "LLVM ERROR: "].iter().find_map(|sign| Some(message(line.split_once(sign)?.1)))
}

/// A message without its value names, types, numbers and paths.
pub fn message(text: &str) -> String {
    if let Some(node) = unselected(text) {
        return format!("Cannot select: {node}");
    }
    static VARYING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"[%@!]("[^"]*"|[-\w.$]+)|\B'[^']*'\B|\S*/\S+|<(vscale x )?\d+ x [^>]+>|\b(0x[0-9a-fA-F]+|i?\d+)\b"#)
    });
    VARYING.replace_all(text.trim(), "_").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_compilers_and_the_demangler_agree_on_a_function() {
        for (pretty, expected) in [
            (
                "decltype(auto) llvm::cast(From *) [To = llvm::MemoryUse, From = llvm::MemoryUseOrDef]",
                "cast<MemoryUse>",
            ),
            ("decltype(auto) llvm::cast(From*) [with To = MemoryUse; From = MemoryUseOrDef]", "cast<MemoryUse>"),
            ("void (anonymous namespace)::NewGVN::updateProcessedCount(const Value *)", "NewGVN::updateProcessedCount"),
            ("void {anonymous}::NewGVN::updateProcessedCount(const llvm::Value*)", "NewGVN::updateProcessedCount"),
            ("static std::pair<int, bool> *llvm::Foo<llvm::Bar (*)(int)>::get(int) const", "Foo::get"),
            ("llvm::APInt &llvm::APInt::operator<<=(unsigned int)", "APInt::operator"),
            ("llvm::TypeSize::operator unsigned long() const", "TypeSize::operator"),
            ("auto llvm::sink(Loop *)::(anonymous class)::operator()(Use &) const", "sink"),
            ("llvm::sink(llvm::Loop*)::$_3::operator()(llvm::Use&) const", "sink"),
        ] {
            assert_eq!(function(pretty), expected);
        }
    }

    #[test]
    fn a_message_keeps_its_words_and_loses_the_rest() {
        assert_eq!(message("Invalid size request on a scalable vector."), "Invalid size request on a scalable vector.");
        assert_eq!(message(r#"Function @f.1 broke %"a b", an i32, in /src/a.ll"#), "Function _ broke _, an _, in _");
        assert_eq!(message("cannot split <vscale x 4 x float> at 0x7f00, 16 wide"), "cannot split _ at _, _ wide");
        assert_eq!(message("Block in function 'f1' doesn't end, it's 'x'"), "Block in function _ doesn't end, it's _");
    }

    #[test]
    fn tells_the_optimizer_from_its_tools() {
        for name in
            ["cast<MemoryUse>", "APInt::trunc", "SmallVectorBase::grow_pod", "BranchInst::Create", "Value::doRAUW"]
        {
            assert!(is_generic(name), "{name}");
        }
        for name in ["canSinkOrHoistInst", "LoopVectorizePass::run", "isSafeToSpeculativelyExecute"] {
            assert!(!is_generic(name), "{name}");
        }
    }
}
