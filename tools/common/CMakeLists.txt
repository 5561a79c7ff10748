add_library(WarpwaveToolSupport STATIC
  Bundle.cpp
  Chips.cpp
  CodeObject.cpp
  Toolkit.cpp
)
target_link_libraries(WarpwaveToolSupport PUBLIC WarpwaveLLVM)
target_include_directories(WarpwaveToolSupport
  PUBLIC ${WARPWAVE_SOURCE_DIR}/tools
  PRIVATE ${WARPWAVE_SOURCE_DIR}/mlir-dialects/include)
target_compile_definitions(WarpwaveToolSupport PUBLIC
  WARPWAVE_LLVM_ROOT="${WARPWAVE_LLVM_ROOT}"
  WARPWAVE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(WarpwaveToolSupport PRIVATE
  <llvm/ADT/StringExtras.h> <llvm/Option/ArgList.h> <llvm/Support/Error.h>
  <llvm/Support/FileSystem.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/MemoryBuffer.h> <llvm/Support/Path.h>)

# A precompiled header serves only code with its own kind of relocations.
function(warpwave_use_tool_headers target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -fPIC)
  target_precompile_headers(${target} REUSE_FROM WarpwaveToolSupport)
endfunction()
