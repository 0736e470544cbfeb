# Qt's CMake package for this one program would need Designer and Assistant to be installed.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS tenure_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()

# Uncompressed, Qt reads a compiled catalogue where it lies.
add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations compiled_catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues} OPTIONS --no-compress)
target_link_libraries(base INTERFACE translations)
