add_library(WarpwaveClang MODULE
  Internals/AsmConstraints.cpp
  Internals/TokenCursor.cpp
  Plugin.cpp
  Syntax/AsmSyntax.cpp)
set_target_properties(WarpwaveClang PROPERTIES PREFIX "")
target_include_directories(WarpwaveClang PRIVATE .)
# Clang's and LLVM's symbols come from the process that loads the plugin.
target_include_directories(WarpwaveClang SYSTEM PRIVATE
  ${WARPWAVE_LLVM_ROOT}/include)
target_precompile_headers(WarpwaveClang PRIVATE
  <clang/AST/DynamicRecursiveASTVisitor.h>
  <clang/Frontend/CompilerInstance.h>
  <clang/Lex/Preprocessor.h>
  <clang/Sema/Sema.h>
  <clang/Sema/SemaCUDA.h>)
target_compile_options(WarpwaveClang PRIVATE -fno-exceptions)
warpwave_install_target(WarpwaveClang lib64/warpwave)

warpwave_install_files(warpwave-cfg FROM . TO share/warpwave FILES warpwave.cfg)
