# The simulator: a libhsa-runtime64.so.1 with AMD GPUs made of software.

add_library(WarpwaveSimulatorCore OBJECT
  Decode/Disassembler.cpp
  Decode/Instruction.cpp
  Decode/Program.cpp
  Decode/Scoreboard.cpp
  Decode/Translator.cpp
  Hsa/Agents.cpp
  Hsa/Copies.cpp
  Hsa/Executable.cpp
  Hsa/Inert.cpp
  Hsa/Memory.cpp
  Hsa/Queue.cpp
  Hsa/Runtime.cpp
  Hsa/Signal.cpp
  Hsa/VirtualMemory.cpp
  Instructions/Addressing.cpp
  Instructions/Atomics.cpp
  Instructions/Comparisons.cpp
  Instructions/Control.cpp
  Instructions/Conversions.cpp
  Instructions/CrossLane.cpp
  Instructions/Division.cpp
  Instructions/Float8.cpp
  Instructions/FloatArithmetic.cpp
  Instructions/InstructionSet.cpp
  Instructions/IntegerArithmetic.cpp
  Instructions/LoadsAndStores.cpp
  Instructions/MatrixProducts.cpp
  Instructions/PackedArithmetic.cpp
  Instructions/ScalarArithmetic.cpp
  Instructions/VectorOp.cpp
  Machine/Chip.cpp
  Machine/CodeObject.cpp
  Machine/Launch.cpp
  Machine/PageTable.cpp
  Machine/Scheduler.cpp
  Machine/Settings.cpp
  Machine/Statistics.cpp
  Machine/Wave.cpp
  Machine/Workgroup.cpp)
target_include_directories(WarpwaveSimulatorCore PUBLIC .)
target_include_directories(WarpwaveSimulatorCore SYSTEM PUBLIC
  ${WARPWAVE_LLVM_ROOT}/include)
# HIP's prefix may hold other packages' headers, so it is searched last.
target_compile_options(WarpwaveSimulatorCore PUBLIC
  "SHELL:-idirafter ${WARPWAVE_HIP_ROOT}/include" -march=x86-64-v3)
# Each operation rounds as written. A function of a lane that the compiler
# cannot vectorise is still right.
target_compile_options(WarpwaveSimulatorCore PRIVATE
  -ffp-contract=off -fno-math-errno -Wno-pass-failed)
target_precompile_headers(WarpwaveSimulatorCore PRIVATE Common.h)
# Static libraries start faster than libLLVM, and can be hidden from HIP's LLVM.
target_link_libraries(WarpwaveSimulatorCore PUBLIC
  LLVMAMDGPUDisassembler LLVMDebugInfoDWARF Threads::Threads)

add_library(WarpwaveSimulator SHARED HostCheck.c)
target_link_libraries(WarpwaveSimulator PRIVATE WarpwaveSimulatorCore)
set_source_files_properties(HostCheck.c PROPERTIES
  COMPILE_OPTIONS -march=x86-64)
# Its threads outlive any dlclose.
target_link_options(WarpwaveSimulator PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map
  LINKER:--as-needed LINKER:-z,nodelete)
set_target_properties(WarpwaveSimulator PROPERTIES
  OUTPUT_NAME hsa-runtime64 SOVERSION 1)
warpwave_install_target(WarpwaveSimulator lib64/warpwave/simulator)
