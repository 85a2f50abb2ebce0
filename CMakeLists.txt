cmake_minimum_required(VERSION 3.22)
project(Gridstep VERSION 1.0.0 DESCRIPTION "Grid algorithms, one step at a time" LANGUAGES CXX)

option(GRIDSTEP_TESTS "Build the tests" OFF)
option(GRIDSTEP_BENCH "Build the benchmark, which needs its peers" OFF)
option(GRIDSTEP_FUZZ "Build the fuzz targets, which need Clang" OFF)
option(GRIDSTEP_UNITY "Compile many files as one, which takes under half the time" ON)
option(GRIDSTEP_STRICT "Treat warnings as errors" OFF)
set(GRIDSTEP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Or each library would wait until those below it are linked.

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport)
find_package(Boost 1.71 REQUIRED CONFIG)
find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)

if(MSVC)
    add_compile_options(/W3 /wd4068 /utf-8 /bigobj $<$<BOOL:${GRIDSTEP_STRICT}>:/WX>)
else()
    # Declarations name only the fields that differ from their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${GRIDSTEP_STRICT}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # When optimising, g++ 12 reports these falsely inside Boost and std::optional.
    add_compile_options(-Wno-stringop-overflow -Wno-restrict -Wno-array-bounds -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    # Before version 20, libc++ keeps std::jthread and std::stop_token behind a flag.
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__cpp_lib_jthread version GRIDSTEP_HAS_JTHREAD)
    if(NOT GRIDSTEP_HAS_JTHREAD)
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endif()
if(GRIDSTEP_SANITIZE)
    add_compile_options(-fsanitize=${GRIDSTEP_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${GRIDSTEP_SANITIZE})
endif()
if(GRIDSTEP_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Reading Qt's headers takes longer than compiling a file, so these files are compiled as one unit.
# A name in an unnamed namespace must then differ from those in the unit's other files.
function(compile_together target unit)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDSTEP_UNITY} UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${unit})
endfunction()

# Each folder that is named becomes part of the unit.
function(compile_folders_together target unit)
    foreach(folder ${ARGN})
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB files ${folder}/*.cpp)
        compile_together(${target} ${unit} ${files})
    endforeach()
endfunction()

# A few large units gain nothing by a precompiled header. Single files do.
function(precompile_if_plain target)
    if(NOT GRIDSTEP_UNITY)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# For code that only waits for the user, or for other code.
function(optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(GRIDSTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRIDSTEP_BENCH)
    add_subdirectory(tests/bench)
endif()
if(GRIDSTEP_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
