add_executable(warpwave
  Environment.cpp
  Info.cpp
  Inspect.cpp
  Main.cpp
  Run.cpp
)
target_include_directories(warpwave SYSTEM PRIVATE
  ${WARPWAVE_SOURCE_DIR}/device-libs/include)
target_link_libraries(warpwave PRIVATE WarpwaveToolSupport)
warpwave_use_tool_headers(warpwave)
warpwave_install_target(warpwave bin)

# `warpwave setup` runs the project's own set-up script.
warpwave_install_files(setup-scripts
  FROM ${WARPWAVE_SOURCE_DIR}/scripts TO share/warpwave/scripts
  FILES setup lib/common.sh lib/conda.sh lib/debian.sh)

# The build tree remembers its HIP. An installed toolkit looks for the user's.
file(MAKE_DIRECTORY ${WARPWAVE_TOOLKIT_DIR}/lib64/warpwave)
file(CREATE_LINK ${WARPWAVE_HIP_ROOT} ${WARPWAVE_TOOLKIT_DIR}/lib64/warpwave/hip
  SYMBOLIC)
