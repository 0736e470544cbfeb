set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)

tenure_program(made-up-site madeup USES sandbox_common)

add_library(window-probe MODULE probe/Probe.cpp)
target_link_libraries(window-probe PRIVATE Qt6::Widgets)
set_target_properties(window-probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks/generic)

tenure_program(timings timings GUI USES ui_shell support)
target_sources(timings PRIVATE ../main.cpp ../journeys/Console.cpp)
target_include_directories(timings PRIVATE ..)
add_dependencies(timings tenure tenurectl made-up-site window-probe)
