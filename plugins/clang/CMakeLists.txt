add_library(WarpwaveClang MODULE
  Checks/AsmOperands.cpp
  Checks/BodyVisitor.cpp
  Checks/DeviceBody.cpp
  Checks/HostBody.cpp
  Checks/Kernels.cpp
  Checks/Lambdas.cpp
  Checks/Overrides.cpp
  Checks/Types.cpp
  Declarations/Attributes.cpp
  Declarations/Functions.cpp
  Declarations/Variables.cpp
  Diagnostics/Pragmas.cpp
  Diagnostics/Reporter.cpp
  Dialect.cpp
  Emission/Definitions.cpp
  Emission/Finish.cpp
  Emission/Launches.cpp
  Emission/Reachability.cpp
  Emission/Uses.cpp
  ExecutionSpace.cpp
  Internals/AsmConstraints.cpp
  Internals/DeclarationHook.cpp
  Internals/DeferredCodeGen.cpp
  Internals/DiagnosticFilter.cpp
  Internals/OverloadMode.cpp
  Internals/TokenCursor.cpp
  Options.cpp
  Plugin.cpp
  Session.cpp
  Syntax/AsmSyntax.cpp
  Syntax/Launch.cpp
  Syntax/TokenRewriter.cpp
  Syntax/Unroll.cpp)
set_target_properties(WarpwaveClang PROPERTIES PREFIX "")
target_include_directories(WarpwaveClang PRIVATE . ..)
# Clang's and LLVM's symbols come from the process that loads the plugin.
target_include_directories(WarpwaveClang SYSTEM PRIVATE
  ${WARPWAVE_LLVM_ROOT}/include)
target_precompile_headers(WarpwaveClang PRIVATE
  <clang/AST/DynamicRecursiveASTVisitor.h>
  <clang/Frontend/CompilerInstance.h>
  <clang/Lex/Preprocessor.h>
  <clang/Sema/Sema.h>
  <clang/Sema/SemaCUDA.h>)
target_compile_options(WarpwaveClang PRIVATE -fno-exceptions
  -fpch-instantiate-templates)
warpwave_install_target(WarpwaveClang lib64/warpwave)

warpwave_install_files(warpwave-cfg FROM . TO share/warpwave
  FILES warpwave.cfg backend.cfg)
