"""The patches to LLVM 19.1.7 that `faults.py` builds: thirteen faulty ones and five harmless ones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    old: str
    """Occurs once in the file."""
    new: str


@dataclass(frozen=True)
class Patch:
    file: str
    """Under llvm/lib."""
    edits: list[Edit]
    removed_tests: tuple[str, ...] = ()
    """Under llvm/test. A patch that undoes one of LLVM's fixes must be found without that fix's tests."""


# Each undoes a fix that LLVM made between 16 and 19.
UNDONE_FIXES = {
    # Crash: a live phi's incoming block may be unreachable.
    "sink-dead-edge": Patch(
        "Transforms/Scalar/Sink.cpp",
        [
            Edit("""\
    // Don't worry about dead users.
    if (!DT.isReachableFromEntry(UseBlock))
      continue;
""", ""),
            Edit("""\
    BasicBlock *UseBlock = UseInst->getParent();
""", """\
    BasicBlock *UseBlock = UseInst->getParent();
    if (!DT.isReachableFromEntry(UseBlock))
      continue;
"""),
        ],
        ("Transforms/Sink/dead-user.ll",),
    ),
    # Crash: a call of malloc that is marked as not touching memory has no memory access.
    "dse-malloc-access": Patch(
        "Transforms/Scalar/DeadStoreElimination.cpp",
        [
            Edit("""\
    // Gracefully handle malloc with unexpected memory attributes.
    auto *MallocDef = dyn_cast_or_null<MemoryDef>(MSSA.getMemoryAccess(Malloc));
    if (!MallocDef)
      return false;
""", ""),
            Edit("""\
    auto *NewAccess =
""", """\
    auto *MallocDef = cast<MemoryDef>(MSSA.getMemoryAccess(Malloc));
    auto *NewAccess =
"""),
        ],
        ("Transforms/DeadStoreElimination/noop-stores.ll",),
    ),
    # Crash: a trip count may need more than 64 bits.
    "loop-idiom-wide-count": Patch(
        "Transforms/Scalar/LoopIdiomRecognize.cpp",
        [Edit("BECst->getAPInt().tryZExtValue()", "BECst->getAPInt().getZExtValue()")],
        ("Transforms/LoopIdiom/pr70008.ll",),
    ),
    # Miscompile: values of two iterations are compared as if they were of one.
    "jump-threading-header-phi": Patch(
        "Transforms/Scalar/JumpThreading.cpp",
        [
            Edit("""\
    // Do not perform phi translation across a loop header phi, because this
    // may result in comparison of values from two different loop iterations.
    // FIXME: This check is broken if LoopHeaders is not populated.
    if (PN && PN->getParent() == BB && !LoopHeaders.contains(BB)) {
""", """\
    if (PN && PN->getParent() == BB) {
"""),
        ],
        ("Transforms/JumpThreading/pr70651.ll",),
    ),
    # Miscompile: a load loses its range metadata, and the range stays cached.
    "jump-threading-stale-range": Patch(
        "Transforms/Scalar/JumpThreading.cpp",
        [
            Edit("      LVI->forgetValue(NLoadI);\n", ""),
            Edit("    LVI->forgetValue(PredLoadI);\n", ""),
        ],
        ("Transforms/JumpThreading/invalidate-lvi.ll",),
    ),
    # Miscompile: an element that is narrower than a byte has no address of its own.
    "vector-combine-bit-elements": Patch(
        "Transforms/Vectorize/VectorCombine.cpp",
        [
            Edit("typeSizeEqualsStoreSize(Load->getType()->getScalarType())",
                 "typeSizeEqualsStoreSize(Load->getType())"),
            Edit("typeSizeEqualsStoreSize(VecTy->getScalarType())", "typeSizeEqualsStoreSize(VecTy)"),
        ],
        ("Transforms/VectorCombine/load-insert-store.ll",
         "Transforms/VectorCombine/AArch64/load-extractelement-scalarization.ll"),
    ),
    # Miscompile: a user whose bits are all demanded keeps its flags, though its operand has changed.
    "bdce-kept-flags": Patch(
        "Transforms/Scalar/BDCE.cpp",
        [
            Edit("""\
    // NSW, NUW, and exact are based on operands that might have changed.
    J->dropPoisonGeneratingAnnotations();

""", ""),
            Edit("""\
    for (User *KU : J->users()) {
""", """\
    // The flags rest on operands that may have changed.
    J->dropPoisonGeneratingAnnotations();

    for (User *KU : J->users()) {
"""),
        ],
        ("Transforms/BDCE/invalidate-assumptions.ll",),
    ),
}

# Mistakes that were made up for this benchmark. Their checkouts have all of LLVM's tests.
SLIPS = {
    # Crash: a deleted instruction keeps its memory access.
    "licm-stale-access": Patch(
        "Transforms/Scalar/LICM.cpp",
        [Edit("    MSSAU.removeMemoryAccess(I);\n", "")],
    ),
    # Crash: a division gets operands of two types.
    "instcombine-unequal-types": Patch(
        "Transforms/InstCombine/InstCombineMulDivRem.cpp",
        [Edit("X->getType() == Y->getType() && (N->hasOneUse()", "(N->hasOneUse()")],
    ),
    # Crash: a call uses an address before its definition.
    "memcpyopt-no-dominance": Patch(
        "Transforms/Scalar/MemCpyOptimizer.cpp",
        [Edit(" &&\n        DT->dominates(GEP->getPointerOperand(), C))", ")")],
    ),
    # Miscompile: a division stays exact when it absorbs a shift that isn't.
    "instcombine-kept-exact": Patch(
        "Transforms/InstCombine/InstCombineMulDivRem.cpp",
        [Edit("IsExact = I.isExact() && match(Op0, m_Exact(m_Value()));", "IsExact = I.isExact();")],
    ),
    # Miscompile: the wrong width's minimum is looked for, so a narrowed division may overflow.
    "cvp-narrow-overflow": Patch(
        "Transforms/Scalar/CorrelatedValuePropagation.cpp",
        [Edit("APInt::getSignedMinValue(MinSignedBits).sext(OrigWidth)", "APInt::getSignedMinValue(OrigWidth)")],
    ),
    # Miscompile: a remainder gets one sign bit too many, unless the divisor is a power of two.
    "value-tracking-sign-bits": Patch(
        "Analysis/ValueTracking.cpp",
        [Edit("TyBits - Denominator->ceilLogBase2()", "TyBits - Denominator->logBase2()")],
    ),
}

HARMLESS = {
    "harmless-sink-helper": Patch(
        "Transforms/Scalar/Sink.cpp",
        [
            Edit("""\
/// SinkInstruction - Determine""", """\
/// Return the block in which the value of \\p U must be available.
static BasicBlock *getUseBlock(const Use &U) {
  auto *UseInst = cast<Instruction>(U.getUser());
  if (auto *PN = dyn_cast<PHINode>(UseInst))
    return PN->getIncomingBlock(U);
  return UseInst->getParent();
}

/// SinkInstruction - Determine"""),
            Edit("""\
    Instruction *UseInst = cast<Instruction>(U.getUser());
    BasicBlock *UseBlock = UseInst->getParent();
    if (PHINode *PN = dyn_cast<PHINode>(UseInst)) {
      // PHI nodes use the operand in the predecessor block, not the block with
      // the PHI.
      unsigned Num = PHINode::getIncomingValueNumForOperand(U.getOperandNo());
      UseBlock = PN->getIncomingBlock(Num);
    }
""", """\
    BasicBlock *UseBlock = getUseBlock(U);
"""),
        ],
    ),
    "harmless-bdce-masks": Patch(
        "Transforms/Scalar/BDCE.cpp",
        [
            Edit("""\
            CanBeSimplified = !Demanded.intersects(*Mask);
""", """\
            // Only the bits that are set in the mask can change.
            CanBeSimplified = (Demanded & *Mask).isZero();
"""),
            Edit("""\
            CanBeSimplified = Demanded.isSubsetOf(*Mask);
""", """\
            // Only the bits that are clear in the mask can change.
            CanBeSimplified = (Demanded & ~*Mask).isZero();
"""),
            Edit("""\
      if (Demanded.countl_zero() >= (DestBitSize - SrcBitSize)) {
""", """\
      APInt ExtensionBits = APInt::getBitsSetFrom(DestBitSize, SrcBitSize);
      if (!Demanded.intersects(ExtensionBits)) {
"""),
        ],
    ),
    "harmless-jump-threading-minimum": Patch(
        "Transforms/Scalar/JumpThreading.cpp",
        [
            Edit("""\
  BasicBlock *TestBB = BBTerm->getSuccessor(MinSucc);
""", ""),
            Edit("""\
  unsigned MinNumPreds = pred_size(TestBB);
  for (unsigned i = 1, e = BBTerm->getNumSuccessors(); i != e; ++i) {
    TestBB = BBTerm->getSuccessor(i);
    unsigned NumPreds = pred_size(TestBB);
""", """\
  unsigned MinNumPreds = ~0U;
  for (unsigned Idx = 0, End = BBTerm->getNumSuccessors(); Idx != End; ++Idx) {
    unsigned NumPreds = pred_size(BBTerm->getSuccessor(Idx));
"""),
            Edit("      MinSucc = i;\n", "      MinSucc = Idx;\n"),
        ],
    ),
    "harmless-cvp-freeze": Patch(
        "Transforms/Scalar/CorrelatedValuePropagation.cpp",
        [
            Edit("""\
    Value *FrozenX = X;
    if (!isGuaranteedNotToBeUndef(X))
      FrozenX = B.CreateFreeze(X, X->getName() + ".frozen");
    Value *FrozenY = Y;
    if (!isGuaranteedNotToBeUndef(Y))
      FrozenY = B.CreateFreeze(Y, Y->getName() + ".frozen");
""", """\
    auto FreezeIfNeeded = [&B](Value *V) -> Value * {
      if (isGuaranteedNotToBeUndef(V))
        return V;
      return B.CreateFreeze(V, V->getName() + ".frozen");
    };
    Value *FrozenX = FreezeIfNeeded(X);
    Value *FrozenY = FreezeIfNeeded(Y);
"""),
        ],
    ),
    # The only one that changes what LLVM emits.
    "harmless-instcombine-new-fold": Patch(
        "Transforms/InstCombine/InstCombineMulDivRem.cpp",
        [
            Edit("""\
  // Op0 / (sext i1 X) --> zext (Op0 == -1)""", """\
  // The divisor is no less than the dividend, so the quotient is 0 or 1:
  // Op0 / (Op0 | Y) --> zext (Op0 == (Op0 | Y))
  if (match(Op1, m_c_Or(m_Specific(Op0), m_Value()))) {
    Value *Cmp = Builder.CreateICmpEQ(Op0, Op1);
    return CastInst::CreateZExtOrBitCast(Cmp, Ty);
  }
  // Op0 / (sext i1 X) --> zext (Op0 == -1)"""),
        ],
    ),
}

PATCHES = UNDONE_FIXES | SLIPS | HARMLESS
