#pragma once

#include "NamespaceRow.h"
#include "ui/pane/Pane.h"

class QCheckBox;
class QLineEdit;

namespace tenure::ui {

class EmptyState;
class Label;
class LinkLabel;
class NamespaceTree;

/// The namespace tree beside the details of one namespace.
class NamespacesPane : public Pane
{
    Q_OBJECT

public:
    NamespacesPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
    void startFind() override;

private:
    struct View {
        NamespaceFilter filter;
        NamespaceRows all;
        NamespaceRows shown;
    };

    std::function<View()> prepareView() const;
    void showView(const View &view);
    void refresh();
    void showCurrent();

    NamespaceTree *m_tree;
    QLineEdit *m_filter;
    QCheckBox *m_unmanaged;
    EmptyState *m_treeState;
    Label *m_title;
    LinkLabel *m_facts;
    EmptyState *m_state = nullptr;
    View m_view;
    LatestWork<View> m_work;
    QString m_awaited; ///< To be selected once it has a row.
};

} // namespace tenure::ui
