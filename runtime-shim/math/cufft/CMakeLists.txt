warpwave_add_math_library(cufft 12 Plan.cpp Transform.cpp)
