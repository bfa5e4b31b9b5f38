# Compiles LLVM's middle end with coverage counters and line tables. `optfuzz llvm build` has project(LLVM) include this.

set(OPTFUZZ_MIDDLE_END AggressiveInstCombine Analysis Coroutines InstCombine ScalarOpts TransformUtils Vectorize ipo)

# `optfuzz review` finds a patch's code by them. Both Clang and GCC take this flag.
function(optfuzz_add_line_tables)
  foreach(name ${OPTFUZZ_MIDDLE_END} Core Instrumentation ObjCARCOpts Passes Support)
    if(TARGET LLVM${name})
      target_compile_options(LLVM${name} PRIVATE -g1)
    endif()
  endforeach()
endfunction()

function(optfuzz_add_counters)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(WARNING "Only Clang adds coverage counters, so optfuzz will guide this build by breakpoints.")
    return()
  endif()
  target_sources(LLVMSupport PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hooks.cpp")
  foreach(name ${OPTFUZZ_MIDDLE_END})
    target_compile_options(LLVM${name} PRIVATE -fsanitize-coverage=inline-8bit-counters)
  endforeach()
endfunction()

# A hunt hardly enters the back end, which compiles much sooner without optimization.
function(optfuzz_spare_back_end)
  foreach(name AsmPrinter CodeGen DebugInfoBTF DebugInfoCodeView DebugInfoDWARF DebugInfoMSF DebugInfoPDB GlobalISel
               MC MCParser MIRParser Object ProfileData SelectionDAG Symbolize TextAPI)
    if(TARGET LLVM${name})
      target_compile_options(LLVM${name} PRIVATE -O0)
    endif()
  endforeach()
endfunction()

# The targets exist only at the end.
cmake_language(DEFER CALL optfuzz_spare_back_end)
cmake_language(DEFER CALL optfuzz_add_line_tables)
cmake_language(DEFER CALL optfuzz_add_counters)
