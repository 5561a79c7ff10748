# Puts files into the toolkit. The build tree and an install prefix have the
# same layout, so each function serves both.

# Builds `target` into the toolkit's `folder`, such as bin or lib64.
function(warpwave_install_target target folder)
  set(output "${WARPWAVE_TOOLKIT_DIR}/${folder}")
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${output}"
    LIBRARY_OUTPUT_DIRECTORY "${output}"
    ARCHIVE_OUTPUT_DIRECTORY "${output}")
  install(TARGETS ${target} DESTINATION ${folder})
endfunction()

# Adds `target`, which copies FILES (relative to FROM) into the toolkit's
# folder TO. Without FILES it copies everything under FROM.
function(warpwave_install_files target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM;TO" FILES)
  cmake_path(ABSOLUTE_PATH arg_FROM)
  if(NOT arg_FILES)
    file(GLOB_RECURSE arg_FILES CONFIGURE_DEPENDS RELATIVE "${arg_FROM}"
      "${arg_FROM}/*")
    list(FILTER arg_FILES EXCLUDE REGEX "(^|/)\\.")
  endif()
  foreach(file IN LISTS arg_FILES)
    set(copy "${WARPWAVE_TOOLKIT_DIR}/${arg_TO}/${file}")
    add_custom_command(OUTPUT "${copy}" DEPENDS "${arg_FROM}/${file}"
      COMMAND ${CMAKE_COMMAND} -E copy "${arg_FROM}/${file}" "${copy}"
      COMMENT "Copying ${arg_TO}/${file}" VERBATIM)
    list(APPEND copies "${copy}")
    cmake_path(GET file PARENT_PATH folder)
    install(FILES "${copy}" DESTINATION "${arg_TO}/${folder}")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${copies})
endfunction()

# Adds a program that only tests run. Tests find it on their PATH.
function(warpwave_add_test_program target)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${WARPWAVE_TOOLKIT_DIR}/test-programs")
  add_dependencies(test-programs ${target})
endfunction()

# Adds a Google Benchmark program, which scripts/benchmark builds and runs.
function(warpwave_add_benchmark target)
  find_package(benchmark REQUIRED)
  add_executable(${target} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PRIVATE benchmark::benchmark)
  target_compile_definitions(${target} PRIVATE
    WARPWAVE_TOOLKIT_DIR="${WARPWAVE_TOOLKIT_DIR}")
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${WARPWAVE_TOOLKIT_DIR}/benchmark-programs")
  add_dependencies(benchmarks ${target})
endfunction()
