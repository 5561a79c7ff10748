add_subdirectory(Abi)

add_library(WarpwavePasses MODULE
  Plugin.cpp
  Backend/GuardCombines.cpp
  Backend/HideOperands.cpp
  PTX/AsmStatement.cpp
  PTX/Calls.cpp
  PTX/DeferredErrors.cpp
  PTX/KernelContext.cpp
  PTX/LowerCollectives.cpp
  PTX/SharedRegisters.cpp
  PTX/TranslateInlinePTX.cpp
  PTX/Translator.cpp
  Scheduling/Demote.cpp
  Scheduling/Dispatcher.cpp
  Scheduling/Frame.cpp
  Scheduling/ScheduleThreads.cpp
  Scheduling/Variance.cpp
  Scheduling/Waits.cpp)
set_source_files_properties(Backend/GuardCombines.cpp PROPERTIES
  COMPILE_OPTIONS -fno-access-control SKIP_PRECOMPILE_HEADERS ON)
warpwave_use_ptx_headers(WarpwavePasses)
target_include_directories(WarpwavePasses PRIVATE . ..)
target_link_libraries(WarpwavePasses PRIVATE WarpwaveAbiPasses WarpwavePTX)
set_target_properties(WarpwavePasses PROPERTIES PREFIX "" INSTALL_RPATH $ORIGIN)
warpwave_install_target(WarpwavePasses lib64/warpwave)
add_subdirectory(Tuning)
