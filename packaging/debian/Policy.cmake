# Run by cpack on the staged files: adds what Debian's policy asks of a package.

function(compress file)
    execute_process(COMMAND gzip -9nf ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The copyright files of the libraries whose code ends up inside each program.
set(inside_all qcoro-qt6-dev libdtl-dev libtomlplusplus-dev libsimdjson-dev)
list(TRANSFORM inside_all REPLACE ".+" "/usr/share/doc/\\0/copyright")
set(inside_tenure ${CPACK_TENURE_HIGHLIGHTING_COPYRIGHT})

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(package IN LISTS CPACK_COMPONENTS_ALL)
    set(root ${CPACK_TEMPORARY_DIRECTORY}/${package})
    set(share ${root}/usr/share)
    set(doc ${share}/doc/${package})

    file(READ ${CMAKE_CURRENT_LIST_DIR}/copyright copyright)
    foreach(file IN LISTS inside_all inside_${package})
        file(READ ${file} notice)
        string(REGEX REPLACE "^Format:[^\n]*\n" "" notice "${notice}")
        string(APPEND copyright "\n========\n\n${notice}")
    endforeach()
    file(WRITE ${doc}/copyright "${copyright}")
    file(REMOVE ${doc}/LICENSE)

    file(WRITE ${doc}/changelog "tenure (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Release ${CPACK_PACKAGE_VERSION}. NEWS.gz lists the changes that need an upgrade step.\n\n"
        " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/../../CHANGELOG.md ${doc}/NEWS)
    file(GLOB pages ${share}/man/man1/*.1)
    compress("${doc}/changelog;${doc}/NEWS;${pages}")

    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    execute_process(COMMAND chmod -R u=rwX,go=rX ${root} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
