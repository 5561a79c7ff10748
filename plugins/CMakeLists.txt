add_subdirectory(clang)
add_subdirectory(llvm)
