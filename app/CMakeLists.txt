file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gridstep_app OBJECT ${sources})
target_link_libraries(gridstep_app PUBLIC gridstep_ui)
target_compile_definitions(gridstep_app PRIVATE GRIDSTEP_VERSION="${PROJECT_VERSION}")
optimise_lightly(gridstep_app)
compile_folders_together(gridstep_app app . commands)
precompile_if_plain(gridstep_app ../core/run/stage.h)

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(gridstep WIN32 MACOSX_BUNDLE)
target_link_libraries(gridstep PRIVATE gridstep_app)

if(WIN32)
    # gridstep.exe opens no console, and so a shell would not wait for it. This twin does have one,
    # and a shell that is given "gridstep" finds it first.
    add_executable(gridstep_console)
    target_link_libraries(gridstep_console PRIVATE gridstep_app)
    set_target_properties(gridstep_console PROPERTIES OUTPUT_NAME gridstep SUFFIX .com PDB_NAME gridstep_console)
    enable_language(RC)
    target_sources(gridstep PRIVATE ${resources}/desktop/gridstep.rc)
    set_source_files_properties(${resources}/desktop/gridstep.rc PROPERTIES INCLUDE_DIRECTORIES ${resources}/desktop)
elseif(APPLE)
    target_sources(gridstep PRIVATE ${resources}/desktop/gridstep.icns)
    set_source_files_properties(${resources}/desktop/gridstep.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(gridstep PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${resources}/desktop/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()

include(package.cmake)
