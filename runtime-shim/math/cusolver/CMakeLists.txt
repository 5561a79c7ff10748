warpwave_add_math_library(cusolver 12
  Call.cpp Factorisations.cpp Spectra.cpp ../cublas/Engine.cpp)
add_dependencies(cusolver-objects cublas-header)
