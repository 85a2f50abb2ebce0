add_executable(gridstep_fuzz readers.cpp)
target_link_libraries(gridstep_fuzz PRIVATE gridstep_core)
target_link_options(gridstep_fuzz PRIVATE -fsanitize=fuzzer)
