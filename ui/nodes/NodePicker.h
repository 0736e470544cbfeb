#pragma once

#include "site/Draft.h"

#include <QDialog>

class QPushButton;

namespace tenure::ui {

class Label;
class NodeBrowser;

/// Chooses nodes to add to one tenant, or to remove from it, in the draft.
class NodePicker : public QDialog
{
    Q_OBJECT

public:
    /// It opens on the free nodes for a resource of this type.
    NodePicker(site::Site &site, site::Draft &draft, QString tenant, const QString &type, QWidget *parent);

private:
    void describeSelection();
    void add();

    site::Draft &m_draft;
    QString m_tenant;
    NodeBrowser *m_browser;
    Label *m_consequence;
    QPushButton *m_add;
    QPushButton *m_remove;
    QStringList m_toAdd;
    QStringList m_toRemove;
};

} // namespace tenure::ui
