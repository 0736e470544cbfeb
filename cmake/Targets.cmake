# Every source folder is one target, made by one of the functions below.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Werror
                    -Wno-missing-field-initializers)
# GCC takes the files of a unity build for headers, and objects to their coroutines' local types.
# The second flag lets Clang pass over the first.
add_compile_options(-Wno-subobject-linkage -Wno-unknown-warning-option)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        TENURE_VERSION="${PROJECT_VERSION}")

find_program(MOLD mold)
if(MOLD)
    # Other linkers keep rarely run code apart unasked.
    add_link_options(-fuse-ld=mold LINKER:-z,keep-text-section-prefix)
endif()
# Code that is never called would still be paged in with its neighbours.
add_compile_options(-ffunction-sections)
add_link_options(LINKER:--as-needed,--gc-sections)

# Two precompiled headers serve all targets. A unity build parses Qt once per target and needs none.
function(tenure_precompiled_header name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${library} QCoro6::Coro)
    target_precompile_headers(${name} PRIVATE <QCoreApplication> <QDateTime> <QJsonArray> <QJsonDocument>
        <QJsonObject> <QMap> <QPointer> <QRegularExpression> <QSet> <QTimer> <QUrl> <QCoroTask> <algorithm>
        <chrono> <functional> <memory> <optional> <variant> ${ARGN})
endfunction()

if(NOT CMAKE_UNITY_BUILD)
    tenure_precompiled_header(core_headers Qt6::Core)
    tenure_precompiled_header(ui_headers Qt6::Widgets <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit>
        <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QStyledItemDelegate> <QTreeView>)
endif()

function(tenure_add_folder target folder gui)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    if(gui)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        set(headers ui_headers)
    else()
        set(headers core_headers)
    endif()
    if(NOT CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endif()
endfunction()

# tenure_library(FOLDER [PREFIX p] [GUI] [USES target...] [PRIVATE target...])
#
# Makes the target p_FOLDER, whose headers are included as "p/FOLDER/Name.h". Only targets that
# use it find them, so an include against the direction of the layers does not compile.
function(tenure_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg GUI PREFIX "USES;PRIVATE")
    cmake_path(APPEND arg_PREFIX ${folder} OUTPUT_VARIABLE path)
    string(REPLACE / _ target ${path})
    add_library(${target} STATIC)
    tenure_add_folder(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${arg_GUI})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})

    set(root ${PROJECT_BINARY_DIR}/include/${target})
    file(MAKE_DIRECTORY ${root}/${arg_PREFIX})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${root}/${path} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# tenure_program(NAME FOLDER [GUI] [USES target...])
function(tenure_program name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg GUI "" USES)
    add_executable(${name})
    tenure_add_folder(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${arg_GUI})
    target_link_libraries(${name} PRIVATE ${arg_USES})
endfunction()
