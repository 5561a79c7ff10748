warpwave_add_test_program(ptx-round-trip round-trip.cpp)
warpwave_use_ptx_headers(ptx-round-trip)
target_link_libraries(ptx-round-trip PRIVATE WarpwavePTX)
