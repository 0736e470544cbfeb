#include "NewTenantDialog.h"

#include "AccessSection.h"
#include "base/Tr.h"
#include "site/Access.h"
#include "site/TenantChecks.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {
namespace {

/// What the site's tenant names begin with, and the usual hyphen.
QString namePrefix(const site::Snapshot &snapshot)
{
    const QString prefix = snapshot.nameRule->prefix();
    return prefix.isEmpty() || prefix.endsWith(u'-') ? prefix : prefix + u'-';
}

} // namespace

NewTenantDialog::NewTenantDialog(site::Draft &draft, const QString &model, QWidget *parent)
    : QDialog(parent), m_draft(draft), m_model(draft.tenant(model)),
      m_name(new QLineEdit(namePrefix(draft.snapshot()))),
      m_children(new QLineEdit(m_model.exists() ? m_model.spec().children.join(", ") : "slurm, user")),
      m_label(new QLineEdit), m_role(makeRoleBox()), m_problems(new ProblemBanners)
{
    setWindowTitle(m_model.exists() ? Tr::tr("New Tenant Like %1").arg(model) : Tr::tr("New Tenant"));
    m_role->setCurrentIndex(std::max(0, m_role->findData(draft.value(site::accessTarget(model)).toString())));
    m_role->setEnabled(draft.snapshot().grants.hasValue());

    auto *form = new QFormLayout;
    const auto addField = [form](const QString &name, QWidget *field) {
        field->setAccessibleName(name);
        form->addRow(name, field);
    };
    addField(Tr::tr("Name"), m_name);
    if (const QString prefix = draft.snapshot().nameRule->prefix(); !prefix.isEmpty())
        form->addRow(QString(), new Label(Tr::tr("Names on this site start with “%1”.").arg(prefix), Tone::Neutral));
    addField(Tr::tr("Child namespaces"), m_children);
    addField(Tr::tr("HSM group label"), m_label);
    addField(Tr::tr("Administrators' role"), m_role);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(Tr::tr("Add to Draft"), QDialogButtonBox::AcceptRole);
    Label *next = noteLabel(Tr::tr("Choose its nodes next. Nothing is created until you review and apply the draft."));
    setLayout(column({form, m_problems, Stretch(), next, buttons}, 2, 1.5));
    resize(68 * gap(), 40 * gap());
    m_name->setFocus();
    // Showing a dialog selects the text, and the first key would replace the prefix.
    QTimer::singleShot(0, m_name, [this] { m_name->deselect(); });

    for (QLineEdit *field : {m_name, m_children, m_label})
        connect(field, &QLineEdit::textChanged, this, &NewTenantDialog::check);
    connect(m_problems, &ProblemBanners::fixChosen, this, [this](const Fix &fix) {
        const tapms::Spec fixed = tapms::Manifest(fix.edits.first().after).spec();
        const QString label = fixed.resources.value(0).groupLabel;
        if (label != manifest().spec().resources.value(0).groupLabel)
            m_label->setText(label);
        m_name->setText(fixed.tenantName);
        m_children->setText(fixed.children.join(", "));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

QString NewTenantDialog::name() const
{
    return m_name->text().trimmed();
}

tapms::Manifest NewTenantDialog::manifest() const
{
    static const QRegularExpression separators(R"([\s,;]+)");
    const QStringList children = m_children->text().split(separators, Qt::SkipEmptyParts);
    const QString label = m_label->text().trimmed().isEmpty() ? tapms::labelFor(name()) : m_label->text().trimmed();
    return (m_model.exists() ? m_model : tapms::Manifest().withNodes("compute", {})).copiedAs(name(), children, label);
}

void NewTenantDialog::check()
{
    const site::Snapshot &snapshot = m_draft.snapshot();
    m_label->setPlaceholderText(tapms::labelFor(name()));
    Problems problems;
    const bool isNamed = !name().isEmpty() && name() != namePrefix(snapshot);
    if (isNamed && m_draft.tenantNames().contains(name())) {
        problems.append({.message = Tr::tr("There is a tenant %1 already.").arg(name())});
    } else if (isNamed) {
        const site::Claims claims(snapshot, {{name(), manifest().spec()}});
        problems = site::checkTenant(snapshot, claims, name(), manifest());
    }
    m_problems->setProblems(problems.mid(0, 1));
    m_create->setEnabled(isNamed && !hasErrors(problems));
}

void NewTenantDialog::accept()
{
    m_draft.setTenant(name(), manifest());
    if (const QString role = m_role->currentData().toString(); !role.isEmpty())
        m_draft.set(site::accessTarget(name()), role);
    QDialog::accept();
}

} // namespace tenure::ui
