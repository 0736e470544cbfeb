#include "ClusterForm.h"

#include "base/Tr.h"
#include "slurm/Manifest.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace tenure::ui {
namespace {

/// "slurmctld" for "spec.slurmctld.ip"; nothing for a field right under spec.
QString sectionOf(const slurm::Schema::Field &field)
{
    return field.path.count(u'.') > 1 ? field.path.section(u'.', 1, 1) : QString();
}

/// The rank and title of a section. Those that Tenure does not know come last, under their own names.
std::pair<qsizetype, QString> headingOf(const QString &section)
{
    const QList<std::pair<QString, QString>> known{{"", Tr::tr("Tenant")},
                                                   {"config", Tr::tr("Nodes")},
                                                   {"slurmctld", Tr::tr("Controller")},
                                                   {"slurmdbd", Tr::tr("Accounting daemon")},
                                                   {"pxc", Tr::tr("Accounting database")},
                                                   {"munge", Tr::tr("Munge")},
                                                   {"sssd", Tr::tr("Users")},
                                                   {"macvlan", Tr::tr("Network")}};
    const auto found = std::ranges::find(known, section, &std::pair<QString, QString>::first);
    return {found - known.begin(), found == known.end() ? section : found->second};
}

QJsonValue typedValue(const slurm::Schema::Field &field, const QString &text)
{
    if (text.isEmpty() || (field.type != "string" && text == u'-'))
        return QJsonValue::Undefined;
    return field.type == "string" ? QJsonValue(text) : QJsonValue(text.toDouble());
}

} // namespace

ClusterForm::ClusterForm() : m_sections(column({noteLabel(Tr::tr("Loading the schema…"))}, 0, 1.5))
{
    setLayout(column({scrolling(widgetWith(column({m_sections, Stretch()}, 2)))}));
}

QWidget *ClusterForm::makeEditor(const slurm::Schema::Field &field)
{
    if (field.type == "boolean") {
        auto *box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, field](bool on) { emit fieldChanged(field.path, on); });
        return box;
    }
    if (field.type == "string" && !field.choices.isEmpty()) {
        auto *box = new SteadyComboBox;
        box->addItems(QStringList(QString()) + field.choices);
        connect(box, &QComboBox::textActivated, this,
                [this, field](const QString &text) { emit fieldChanged(field.path, typedValue(field, text)); });
        return box;
    }
    auto *line = new QLineEdit;
    if (field.type != "string")
        line->setValidator(new QRegularExpressionValidator(
            QRegularExpression(field.type == "integer" ? R"(-?\d{0,15})" : R"(-?\d*\.?\d*)"), line));
    connect(line, &QLineEdit::textEdited, this,
            [this, field](const QString &text) { emit fieldChanged(field.path, typedValue(field, text)); });
    return line;
}

void ClusterForm::setSchema(const Result<slurm::Schema> &schema)
{
    m_rows.clear();
    clearLayout(m_sections);
    if (!schema || schema->fields.isEmpty()) {
        const QString cause =
            schema ? Tr::tr("The server publishes no fields for a SlurmCluster.") : schema.error().summary;
        m_sections->addWidget(noteLabel(Tr::tr("%1 The YAML tab still edits it.").arg(cause)));
        return;
    }
    QList<slurm::Schema::Field> fields = schema->fields;
    std::ranges::sort(fields, {}, [](const slurm::Schema::Field &field) {
        // A backup's field follows the main one's.
        const QString name = field.path.toLower();
        return std::tuple(headingOf(sectionOf(field)), name.count(u'.'), QString(name).remove("backup"), name.size());
    });
    QFormLayout *form = nullptr;
    for (const slurm::Schema::Field &field : std::as_const(fields)) {
        const QString section = sectionOf(field);
        if (!form || section != sectionOf(m_rows.last().field)) {
            form = new QFormLayout;
            form->setVerticalSpacing(gap() / 2);
            m_sections->addLayout(column({headingLabel(headingOf(section).second), form}, 0, 0.5));
        }
        const Row entry{field, new Label(field.path.section(u'.', section.isEmpty() ? 1 : 2)), makeEditor(field)};
        entry.label->setMinimumWidth(25 * gap());
        entry.editor->setFixedWidth(30 * gap());
        entry.editor->setAccessibleName(field.path.section(u'.', 1));
        entry.editor->setAccessibleDescription(field.description);
        Label *note = noteLabel(fontMetrics().elidedText(field.description.simplified(), Qt::ElideRight, 120 * gap()));
        note->setToolTip(plainTip(field.description));
        form->addRow(entry.label, row({entry.editor, Grow{note}}));
        m_rows.append(entry);
    }
    display(m_manifest, m_live);
}

void ClusterForm::display(const QJsonObject &manifest, const QJsonObject &live)
{
    m_manifest = manifest;
    m_live = live;
    for (const auto &[field, label, editor] : std::as_const(m_rows)) {
        const QJsonValue value = slurm::fieldOf(manifest, field.path);
        const QString text = value.toVariant().toString();
        const bool isEdited = !live.isEmpty() && value != slurm::fieldOf(live, field.path);
        label->setTone(isEdited ? std::optional(Tone::Edited) : std::nullopt);
        label->setFont(scaledFont(1, isEdited ? QFont::DemiBold : QFont::Normal));
        if (auto *box = qobject_cast<QCheckBox *>(editor)) {
            box->setChecked(value.toBool(field.fallback.toBool()));
        } else if (auto *choice = qobject_cast<QComboBox *>(editor)) {
            // A value that the schema does not offer is shown as it is written.
            choice->setPlaceholderText(text);
            choice->setCurrentIndex(choice->findText(text));
        } else if (auto *line = qobject_cast<QLineEdit *>(editor)) {
            const bool isLong = text.contains(u'\n');
            line->setEnabled(!isLong);
            line->setPlaceholderText(isLong           ? Tr::tr("Several lines: see YAML")
                                     : field.required ? Tr::tr("Required")
                                                      : field.fallback.toVariant().toString());
            if (isLong || typedValue(field, line->text()) != value)
                line->setText(isLong ? QString() : text);
        }
    }
}

void ClusterForm::focusField(const QString &path)
{
    for (const Row &entry : std::as_const(m_rows)) {
        if (entry.field.path == path)
            focusAndScrollTo(entry.editor);
    }
}

} // namespace tenure::ui
