#pragma once

#include "ui/pane/Pane.h"

namespace tenure::ui {

struct PaneInfo {
    QString name; ///< For --pane, and the name of its icon.
    QString title;
    QStringList kindPrefixes; ///< It reveals the targets whose kind starts with one of these.
    site::Parts rows;         ///< What its first rows are made of.
    std::function<Pane *(site::Site &, site::Draft &)> make;
    QString creation; ///< For File > New: the caption of its Ctrl+N command, if that needs no selection.
};

/// In the order of the mode bar.
QList<PaneInfo> panes();

/// A kind of file that opens with no cluster.
struct LocalFileKind {
    QString caption; ///< For the File menu.
    QString filter;  ///< For the file dialog.
    /// A pane reveals the target of this kind whose name is the path, on an offline site if need be.
    QString targetKind;
    bool isNew = false; ///< The dialog asks for a name that need not exist.
};

QList<LocalFileKind> localFileKinds();

} // namespace tenure::ui
