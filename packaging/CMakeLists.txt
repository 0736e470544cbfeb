# What `cmake --install` and cpack deliver. Each program is a component and a package of the same name.
set(programs tenure tenurectl tenure-sandbox)
set(data ${CMAKE_INSTALL_DATADIR})

# Writes a command's man page and completions from what `PROGRAM --help` prints.
function(tenure_describe command program component)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${command})
    add_custom_command(OUTPUT ${stem}.1 ${stem}.bash ${stem}.zsh ${stem}.fish
        COMMAND perl ${CMAKE_CURRENT_SOURCE_DIR}/describe ${program} ${PROJECT_VERSION} ${stem}
        DEPENDS ${program} describe man/${command}.1.in
        COMMENT "Describing ${command}" VERBATIM)
    target_sources(manuals PRIVATE ${stem}.1)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${component})
    install(FILES ${stem}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${stem}.bash DESTINATION ${data}/bash-completion/completions RENAME ${command})
    install(FILES ${stem}.zsh DESTINATION ${data}/zsh/site-functions RENAME _${command})
    install(FILES ${stem}.fish DESTINATION ${data}/fish/vendor_completions.d)
endfunction()

add_custom_target(manuals ALL)
foreach(program IN LISTS programs)
    target_link_options(${program} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,relro,-z,now>)
    install(TARGETS ${program} COMPONENT ${program})
    tenure_describe(${program} $<TARGET_FILE:${program}> ${program})
endforeach()

install(PROGRAMS tenure-sandbox-setup TYPE BIN COMPONENT tenure-sandbox)
tenure_describe(tenure-sandbox-setup ${CMAKE_CURRENT_SOURCE_DIR}/tenure-sandbox-setup tenure-sandbox)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tenure)
install(FILES org.tenure.Tenure.desktop DESTINATION ${data}/applications)
install(FILES org.tenure.Tenure.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/tenure.svg DESTINATION ${data}/icons/hicolor/scalable/apps
        RENAME org.tenure.Tenure.svg)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${data}/doc/tenure)
install(DIRECTORY ../docs DESTINATION ${data}/doc/tenure FILES_MATCHING PATTERN *.md PATTERN *.png)

include(debian/Packages.cmake)
