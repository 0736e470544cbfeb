#pragma once

#include "NamespaceView.h"
#include "site/Draft.h"

class QAction;

namespace tenure::ui {

/// The commands that draft changes to the tree. One that does not apply is disabled, and its tip says why.
class NamespaceCommands : public QObject
{
    Q_OBJECT

public:
    /// The commands' shortcuts and dialogs belong to `pane`. `view` outlives this.
    NamespaceCommands(QWidget *pane, site::Site &site, site::Draft &draft, const NamespaceView &view);

    QList<QAction *> actions() const
    {
        return {m_create, m_move, m_makeRoot, m_recreate, m_cascade, m_delete, m_discard, m_openTenant};
    }
    QAction *create() const { return m_create; }
    QAction *discard() const { return m_discard; }

    /// Makes the commands apply to this row.
    void select(const NamespaceRow &row);
    /// An empty `parent` stands for the root.
    QString whyNotMove(const QString &name, const QString &parent) const;
    void move(const QString &name, const QString &parent);
    void apply(const Fix &fix);

signals:
    /// The draft has a new namespace, or has one in a new place.
    void placed(const QString &name);
    void tenantWanted(const QString &tenant);
    void failed(const tenure::Error &error);

private:
    QString whyNotDelete() const;
    void askForSubnamespace();
    void askForParent();
    void deleteSelected();
    void discardSelected();

    QWidget *m_pane;
    site::Site &m_site;
    site::Draft &m_draft;
    const NamespaceView &m_view;
    NamespaceRow m_row;
    QAction *m_create;
    QAction *m_move;
    QAction *m_makeRoot;
    QAction *m_recreate;
    QAction *m_cascade;
    QAction *m_delete;
    QAction *m_discard;
    QAction *m_openTenant;
};

} // namespace tenure::ui
