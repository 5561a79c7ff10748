add_subdirectory(mlir-dialects)
add_subdirectory(simulator)
