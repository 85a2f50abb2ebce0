file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gridstep ${sources})
target_link_libraries(gridstep PRIVATE gridstep_ui)
target_compile_definitions(gridstep PRIVATE GRIDSTEP_VERSION="${PROJECT_VERSION}")
target_precompile_headers(gridstep PRIVATE <QJsonArray> <QJsonObject> <stop_token>)
set_target_properties(gridstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(package.cmake)
