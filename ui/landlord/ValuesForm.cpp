#include "ValuesForm.h"

#include "AllowedNodes.h"
#include "SchedulingFields.h"
#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {

ValuesForm::ValuesForm(ValuesFile &file, QString tenant)
    : m_file(file), m_tenant(std::move(tenant)), m_fields(file), m_layout(column({}, 0, 0))
{
    m_layout->setContentsMargins(2 * gap(), gap() / 2, 2 * gap(), gap());
    setLayout(m_layout);
    setMaximumWidth(125 * gap());
    m_layout->addLayout(column({problemsIn({}), sharingNote()}, 0, 0.5));

    addSection(Tr::tr("Domains"), "domains", domains());
    addSection(Tr::tr("Access"), "rbac", access());
    addSection(Tr::tr("Flux"), "flux", flux());
    addSection(Tr::tr("Quotas"), "quotas", quotas());
    addSection(Tr::tr("Logging"), "logging",
               captioned(Tr::tr("Splunk index"),
                         m_fields.text(Tr::tr("Splunk index"), path({"logging", "splunkIndex"}),
                                       Tr::tr("None. The chart reserves it, and does not use it yet."))));
    addSection(Tr::tr("Tolerations"), "tolerations",
               column({tolerationFields(m_fields, path({"tolerations"})),
                       noteLabel(Tr::tr("These replace the tolerations of every pod."))},
                      0, 0.5));
    addSection(Tr::tr("Affinity"), "affinity", affinityFields(m_fields, path({"affinity"})));
    m_layout->addWidget(allowedNodesNote(m_fields, m_tenant));
    m_layout->addStretch(1);
}

void ValuesForm::refresh()
{
    m_problems = m_file.analysis().problemsOf(m_tenant);
    m_fields.refresh();
}

void ValuesForm::addTo(const YamlPath &list)
{
    findChild<QPushButton *>(pathText(path(list)))->click();
}

/// Empty for a field that has no section.
QString ValuesForm::keyOf(const QString &field) const
{
    const QString key = field.mid(pathText(path({})).size() + 1).section(u'.', 0, 0).section(u'[', 0, 0);
    return m_sections.contains(key) ? key : QString();
}

QWidget *ValuesForm::sectionOf(const QString &field) const
{
    return m_sections.value(keyOf(field));
}

QWidget *ValuesForm::problemsIn(const QString &key)
{
    auto *banners = new ProblemBanners;
    connect(banners, &ProblemBanners::fixRequested, &m_file, &ValuesFile::repair);
    m_fields.follow(banners, [this, banners, key] {
        Problems own = m_problems;
        own.removeIf([&](const Problem &problem) { return keyOf(problem.place.field) != key; });
        // Beside its field, a problem needs no file and line.
        for (Problem &problem : own)
            problem.place.file = key.isEmpty() ? problem.place.file : QString();
        banners->setProblems(own);
    });
    return banners;
}

void ValuesForm::addSection(const QString &title, const char *key, QLayout *body)
{
    if (!m_sections.isEmpty())
        m_layout->addWidget(separator());
    m_sections[key] = widgetWith(valuesSection(title, column({body, problemsIn(key)}, 0, 0.75)));
    m_layout->addWidget(m_sections[key]);
}

QWidget *ValuesForm::sharingNote()
{
    Label *note = noteLabel();
    m_fields.follow(note, [this, note] {
        const QStringList others = m_file.values() ? m_file.values()->sharingWith(m_tenant) : QStringList();
        note->setVisible(!others.isEmpty());
        note->setText(Tr::tr("It shares values with %1 through YAML anchors. The form changes this tenant alone; to "
                             "change them all, edit the YAML.")
                          .arg(listed(others)));
    });
    return note;
}

QLayout *ValuesForm::domains()
{
    const auto makeRow = [this](const YamlPath &item, int number) -> QLayout * {
        return row({m_fields.text(Tr::tr("Domain %1").arg(number), item, Tr::tr("app.example.edu, or *.example.edu"),
                                  ValuesFields::Format::Required)});
    };
    Label *note = noteLabel();
    m_fields.follow(note, [this, note] {
        const QStringList own = m_file.values() ? m_file.values()->tenant(m_tenant).automaticHosts() : QStringList();
        const QString wildcard = Tr::tr("A wildcard also allows the name itself, and any depth below it.");
        note->setText(own.isEmpty()
                          ? wildcard
                          : Tr::tr("It always has %1 and %2.").arg(own.first(), own.last()) + u' ' + wildcard);
    });
    return column(
        {m_fields.list({path({"domains"}), Tr::tr("Add Domain"), {}, Tr::tr("Remove domain %1"), "", makeRow}), note},
        0, 0.5);
}

QLayout *ValuesForm::access()
{
    const auto makeRow = [this](const YamlPath &item, int number) -> QLayout * {
        QLineEdit *group = m_fields.text(Tr::tr("Group %1").arg(number), item + YamlPath{"group"},
                                         Tr::tr("Directory group"), ValuesFields::Format::Required);
        QCheckBox *exec = m_fields.flag(Tr::tr("Exec for group %1 (risky)").arg(number), Tr::tr("Exec (risky)"),
                                        item + YamlPath{"exec"});
        m_fields.follow(exec,
                        [exec] { exec->setIcon(icon("warning", exec->isChecked() ? Tone::Warning : Tone::Neutral)); });
        return row({Grow{group}, exec});
    };
    return column(
        {m_fields.list(
             {path({"rbac"}), Tr::tr("Add Group"), {}, Tr::tr("Remove group %1"), QJsonObject{{"group", ""}}, makeRow}),
         noteLabel(Tr::tr("Groups may read all but secrets. Exec opens a shell in any pod, and so reveals the secrets "
                          "that pods use."))},
        0, 0.5);
}

QLayout *ValuesForm::flux()
{
    const QString fallback = Tr::tr("%1 (default)");
    return row({Grow{captioned(Tr::tr("Branch"), m_fields.text(Tr::tr("Flux branch"), path({"flux", "branch"}),
                                                               fallback.arg(landlord::defaultBranch)))},
                Grow{captioned(Tr::tr("Path"), m_fields.text(Tr::tr("Flux path"), path({"flux", "path"}),
                                                             fallback.arg(landlord::defaultFluxPath)))}},
               0, 2);
}

QLayout *ValuesForm::quotas()
{
    QLineEdit *cpu = m_fields.text(Tr::tr("CPU quota"), path({"quotas", "cpu"}), Tr::tr("No limit; or 4, or 500m"));
    QLineEdit *memory = m_fields.text(Tr::tr("Memory quota"), path({"quotas", "memory"}), Tr::tr("No limit; or 8Gi"));
    return column({row({Grow{captioned(Tr::tr("CPU"), cpu)}, Grow{captioned(Tr::tr("Memory"), memory)}}, 0, 2),
                   noteLabel(Tr::tr("With a quota, a pod that states no limit for that resource is refused."))},
                  0, 0.5);
}

} // namespace tenure::ui
