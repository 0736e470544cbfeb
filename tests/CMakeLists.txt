find_package(Qt6 REQUIRED COMPONENTS Test)

tenure_library(support USES kube Qt6::Test)
target_compile_definitions(support PRIVATE TENURE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(support tenure-sandbox)

# tenure_tests(FOLDER [GUI] [USES target...])
#
# One program for the folder, and one CTest test for each of its files NameTest.cpp.
function(tenure_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg GUI "" USES)
    string(REPLACE / - name ${folder}-tests)
    tenure_program(${name} ${folder} ${ARGN})
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/main.cpp)
    target_link_libraries(${name} PRIVATE support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

    file(GLOB files CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM class)
        add_test(NAME ${folder}/${class} COMMAND ${name} ${class})
        set_tests_properties(${folder}/${class} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

tenure_tests(core USES site)
tenure_tests(yunikorn USES yunikorn)
tenure_tests(sandbox USES sandbox_hsm)
tenure_tests(journeys GUI USES ui_shell)
tenure_tests(landlord USES landlord)
tenure_tests(site USES site)
tenure_tests(connect USES site sandbox_common)
tenure_tests(hnc USES hnc)
tenure_tests(slurm USES slurm sandbox_slurm)

add_subdirectory(fuzz)

add_test(NAME packaging/installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed ${PROJECT_BINARY_DIR})
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
