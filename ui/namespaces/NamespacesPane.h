#pragma once

#include "NamespaceView.h"
#include "ui/pane/FormPane.h"

class QCheckBox;
class QLineEdit;

namespace tenure::ui {

class Banner;
class EmptyState;
class NamespaceCommands;
class NamespaceInspector;
class NamespaceTree;

/// The namespace tree, as the draft will leave it, beside the details of one namespace.
class NamespacesPane : public FormPane
{
    Q_OBJECT

public:
    NamespacesPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;
    QList<QAction *> commands() const override;
    QString unfinishedInput() const override;

private:
    std::function<NamespaceView()> prepareView();
    void refilter();
    void refresh();
    void showView(const NamespaceView &view);
    void showCurrent();

    /// Selects a row now if it is shown, and else once it is.
    void select(const QString &name);

    NamespaceView m_view;
    bool m_isOutdated = true; ///< More than the filter has changed since the last view was begun.
    LatestWork<NamespaceView> m_work;
    NamespaceCommands *m_commands;
    NamespaceTree *m_tree;
    QLineEdit *m_filter;
    QCheckBox *m_unmanaged;
    Banner *m_banner;
    EmptyState *m_treeState;
    NamespaceInspector *m_inspector;
    EmptyState *m_inspectorState;
    EmptyState *m_state = nullptr;
    QString m_awaited;
};

} // namespace tenure::ui
