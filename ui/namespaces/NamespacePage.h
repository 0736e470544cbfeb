#pragma once

#include "NamespaceView.h"
#include "site/Draft.h"

#include <QWidget>

namespace tenure::ui {

/// One tab beside the tree. It watches the selected namespace only while it is visible.
class NamespacePage : public QWidget
{
    Q_OBJECT

public:
    /// `view` outlives the page, and changes under it.
    NamespacePage(site::Site &site, site::Draft &draft, const NamespaceView &view);

    /// Shows the row of this name, as the view has it now.
    void display(const QString &name);
    /// The type or source object whose copies the tree should light, if any.
    virtual Target focus() const { return {}; }

signals:
    void linkActivated(const tenure::Place &place);
    void focusChanged();
    /// One of the page's commands is about to run, so the page should be shown.
    void wanted();

protected:
    /// Adds a command to actions(). It can be chosen from any page.
    QAction *addCommand(const QString &caption, const std::function<void()> &run);
    virtual void refresh() = 0;
    /// Replaces the page's watches with ones on this namespace, or with none if it is empty.
    virtual void watch(const QString & /*ns*/) {}
    /// Has watch() called afresh, once the selection has come to rest.
    void watchAgain();
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    site::Site &site() const { return m_site; }
    site::Draft &draft() const { return m_draft; }
    const NamespaceView &view() const { return m_view; }
    NamespaceRow selected() const { return m_view.all.value(m_name); }
    /// Whether the cluster has the selected namespace, and not just the draft.
    bool isLive() const { return m_site.snapshot().namespaces->find(m_name) != nullptr; }

private:
    site::Site &m_site;
    site::Draft &m_draft;
    const NamespaceView &m_view;
    QString m_name;
    QString m_watched;
    QTimer m_rest;
};

} // namespace tenure::ui
