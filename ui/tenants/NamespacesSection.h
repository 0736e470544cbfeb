#pragma once

#include "TenantSection.h"

class QGridLayout;
class QPushButton;

namespace tenure::ui {

/// The tenant's own namespace, which is its name, and its children.
class NamespacesSection : public TenantSection
{
    Q_OBJECT

public:
    NamespacesSection(site::Site &site, site::Draft &draft);

    bool hasField(const QString &field) const override;

private:
    struct Child {
        bool operator==(const Child &) const = default;

        QString suffix;
        QString name;
        bool isWanted = true;
        bool exists = false;
        QString remark;
    };

    void refresh() override;
    bool isEdited() const override;
    void addRow(const Child &child);
    void checkTyped();
    void addTyped();

    QLineEdit *m_name;
    QGridLayout *m_rows;
    QList<Child> m_children;
    QLineEdit *m_typed;
    QPushButton *m_add;
    Label *m_hint;
    QString m_typedFor;
};

} // namespace tenure::ui
