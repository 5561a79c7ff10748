# `ninja ptx-fuzzer`. Only the parser is instrumented: it is compiled again, in
# one piece, and the rest comes from libWarpwavePTX.so.
file(GLOB parser_sources CONFIGURE_DEPENDS ../lib/Import/*.cpp)
add_executable(ptx-fuzzer Fuzzer.cpp ${parser_sources})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr
  -fno-sanitize-recover=all)
target_compile_options(ptx-fuzzer PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(ptx-fuzzer PRIVATE ${sanitizers})
target_link_libraries(ptx-fuzzer PRIVATE WarpwavePTXHeaders WarpwavePTX)
set_target_properties(ptx-fuzzer PROPERTIES
  CXX_VISIBILITY_PRESET default
  RUNTIME_OUTPUT_DIRECTORY ${WARPWAVE_TOOLKIT_DIR}/test-programs
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0)
