#pragma once

#include "site/Draft.h"
#include "slurm/NewCluster.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tenure::ui {

class Label;
class ProblemBanners;

/// Asks what a tenant's new Slurm cluster needs, offering what is free, and adds it to the draft.
class NewClusterDialog : public QDialog
{
    Q_OBJECT

public:
    NewClusterDialog(site::Draft &draft, QString apiVersion, QWidget *parent);

    /// Does nothing if the tenant cannot have a cluster.
    void chooseTenant(const QString &tenant);
    QString name() const;
    void accept() override;

private:
    slurm::NewCluster choices() const;
    void check();

    site::Draft &m_draft;
    QString m_apiVersion;
    slurm::Footprints m_taken;
    QComboBox *m_tenant;
    QLineEdit *m_name;
    QList<QLineEdit *> m_addresses;
    QLineEdit *m_vnis;
    QCheckBox *m_sssd;
    Label *m_consequences;
    ProblemBanners *m_problems;
    QPushButton *m_create = nullptr;
};

} // namespace tenure::ui
