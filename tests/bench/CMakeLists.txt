# Debian's small OpenCV packages come with no CMake files.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

add_executable(gridstep_bench main.cpp measure.cpp fills.cpp frames.cpp processes.cpp scaling.cpp mazes.cpp
    recursion.cpp programs.cpp)
target_compile_definitions(gridstep_bench PRIVATE GRIDSTEP_SOURCE="${PROJECT_SOURCE_DIR}")
target_include_directories(gridstep_bench SYSTEM PRIVATE ${OPENCV_HEADERS})
target_link_libraries(gridstep_bench PRIVATE gridstep_ui ${OPENCV_CORE} ${OPENCV_IMGPROC})

# Start-up and memory are measured in programs that do not load the peers.
add_executable(product_window product_window.cpp)
target_link_libraries(product_window PRIVATE gridstep_ui)
add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_dependencies(gridstep_bench gridstep product_window empty_window)
