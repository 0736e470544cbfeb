#pragma once

#include <QAction>

namespace tenure::ui {

/// The window's commands that act on its site. The window owns them and lists them in its menus; the
/// SiteView makes them work.
struct Actions {
    explicit Actions(QObject *owner);

    /// For a window without a site.
    void disable() const;

    /// In the order of the panel below the panes.
    QList<QAction *> panels() const { return {problems, activity, history}; }

    QAction *review;
    QAction *discard;
    QAction *stop;
    QAction *readOnly;
    QAction *undo;
    QAction *redo;
    QAction *find;
    QAction *locate;
    QAction *back;
    QAction *forward;
    QAction *problems;
    QAction *activity;
    QAction *history;
    QList<QAction *> modes;     ///< One for each of panes().
    QList<QAction *> creations; ///< Likewise; hidden for a pane without a PaneInfo::creation.
};

} // namespace tenure::ui
