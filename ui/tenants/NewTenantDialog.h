#pragma once

#include "site/Draft.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace tenure::ui {

class ProblemBanners;

/// The short form for a new tenant. Accepting it adds the tenant to the draft.
class NewTenantDialog : public QDialog
{
    Q_OBJECT

public:
    /// With a `model`, the new tenant starts as a copy of that one, without its nodes.
    NewTenantDialog(site::Draft &draft, const QString &model, QWidget *parent);

    QString name() const;
    void accept() override;

private:
    tapms::Manifest manifest() const;
    void check();

    site::Draft &m_draft;
    tapms::Manifest m_model;
    QLineEdit *m_name;
    QLineEdit *m_children;
    QLineEdit *m_label;
    QComboBox *m_role;
    ProblemBanners *m_problems;
    QPushButton *m_create;
};

} // namespace tenure::ui
