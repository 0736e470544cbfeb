#include "TenantSection.h"

#include "base/Tr.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>

namespace tenure::ui {

TenantSection::TenantSection(const QString &title, site::Site &site, site::Draft &draft)
    : SiteWidget(site, draft), m_title(headingLabel(title)), m_editedMark(new Label(Tr::tr("Edited"), Tone::Edited)),
      m_problems(new ProblemBanners)
{
    m_title->setFixedWidth(15 * gap());
    m_title->setMinimumHeight(3 * gap());
    m_editedMark->setFont(scaledFont(0.9));
    connect(m_problems, &ProblemBanners::fixChosen, this, &TenantSection::fixChosen);
}

void TenantSection::setBody(QLayout *body)
{
    QLayout *lead = column({m_title, m_editedMark, Stretch()}, 0, 0);
    QLayout *content = row({lead, Grow{column({body, m_problems}, 0, 0.75)}});
    content->setContentsMargins(0, gap(), 0, gap());
    content->itemAt(1)->setAlignment(Qt::AlignTop);
    setLayout(column({separator(), content}, 0, 0));
}

void TenantSection::addCommand(const QString &caption, const std::function<void()> &run,
                               const std::function<bool()> &applies)
{
    QAction *command = addAction(caption, this, [this, run] {
        emit wanted();
        run();
    });
    m_commands.append({command, applies});
}

void TenantSection::addCommand(const QString &caption, QAbstractButton *button)
{
    addCommand(
        caption, [button] { button->click(); }, [this, button] { return !isHidden() && button->isVisibleTo(this); });
}

void TenantSection::permitCommands(const QString &obstacle)
{
    for (const auto &[command, applies] : std::as_const(m_commands))
        permit(command, obstacle, !applies || applies());
}

void TenantSection::display(const ShownTenant &tenant, Problems &problems)
{
    m_tenant = tenant;
    refresh();
    m_fields.removeIf([](const auto &field) { return field.first.isNull(); });
    for (const auto &field : std::as_const(m_fields))
        field.second();
    m_editedMark->setVisible(tenant.live && isEdited());

    const auto isOwn = [this](const Problem &problem) { return hasField(problem.place.field); };
    Problems own;
    std::ranges::copy_if(problems, std::back_inserter(own), isOwn);
    m_problems->setProblems(own, fixGuard(site()));
    problems.removeIf(isOwn);
}

QLineEdit *TenantSection::textField(const QString &name, const Path &path)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(name);
    connect(field, &QLineEdit::textEdited, this, [this, path](const QString &text) {
        write(m_tenant.manifest.with(path(), text.trimmed().isEmpty() ? QJsonValue() : text.trimmed()));
    });
    m_fields.append({field, [this, field, path] {
                         if (const QString text = m_tenant.manifest.at(path()).toString();
                             text != field->text().trimmed())
                             field->setText(text);
                     }});
    return field;
}

QCheckBox *TenantSection::flagField(const QString &caption, const Path &path)
{
    auto *field = new QCheckBox(caption);
    connect(field, &QCheckBox::clicked, this, [this, path](bool on) { write(m_tenant.manifest.with(path(), on)); });
    m_fields.append({field, [this, field, path] { field->setChecked(m_tenant.manifest.at(path()).toBool()); }});
    return field;
}

void TenantSection::lock(QLineEdit *field, const QString &reason)
{
    if (field->actions().isEmpty())
        field->addAction(icon("lock", Tone::Neutral), QLineEdit::TrailingPosition);
    field->actions().constFirst()->setVisible(!reason.isEmpty());
    field->actions().constFirst()->setText(Tr::tr("Locked"));
    field->actions().constFirst()->setToolTip(plainTip(reason));
    field->setReadOnly(!reason.isEmpty());
    field->setToolTip(plainTip(reason));
    field->setAccessibleDescription(reason);
}

} // namespace tenure::ui
