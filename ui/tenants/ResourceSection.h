#pragma once

#include "TenantSection.h"

class QPushButton;

namespace tenure::ui {

class LinkLabel;

/// The tenant's nodes of one type, and how HSM groups them.
class ResourceSection : public TenantSection
{
    Q_OBJECT

public:
    /// A type of resource, and the captions that name it.
    struct Kind {
        static Kind compute();
        static Kind application();

        QString type;
        QString title;
        QString groupLabel;
        QString partition;
        QString choosing;
        QString removing;
    };

    ResourceSection(const Kind &kind, site::Site &site, site::Draft &draft);

    bool hasField(const QString &field) const override;

private:
    void refresh() override;
    bool isEdited() const override;
    void showNodes(const tapms::Resource &resource);
    void lockFields(const tapms::Resource &resource);
    /// The resource's place in the spec; past the end if there is none.
    qsizetype index() const;
    Path pathOf(const char *field) const;

    QString m_type;
    LinkLabel *m_summary;
    Label *m_nodes;
    Label *m_changes;
    QPushButton *m_remove;
    QWidget *m_grouping;
    QLineEdit *m_label;
    QLineEdit *m_partition;
    QCheckBox *m_exclusive;
    QCheckBox *m_forcePowerOff;
    Label *m_lockNote;
};

} // namespace tenure::ui
