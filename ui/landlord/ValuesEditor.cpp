#include "ValuesEditor.h"

#include "AllowedNodes.h"
#include "ValuesForm.h"
#include "ValuesOverview.h"
#include "ValuesPreview.h"
#include "ValuesYaml.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "landlord/Scheduling.h"
#include "ui/pane/Commands.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {

ValuesEditor::ValuesEditor(ValuesFile &file, const QList<QAction *> &tenantCommands)
    : m_file(file), m_swatch(new QLabel), m_title(titleLabel()), m_inFile(new Badge), m_onCluster(new Badge),
      m_differences(new Banner),
      m_tabs(tabBar(Tr::tr("Values views"), {Tr::tr("Form"), Tr::tr("YAML"), Tr::tr("Preview")})),
      m_scroll(qobject_cast<QScrollArea *>(scrolling(new QWidget))), m_formState(new EmptyState(m_scroll)),
      m_yaml(new ValuesYaml(file)), m_preview(new ValuesPreview(file)), m_previewState(new EmptyState(m_preview))
{
    makeCommands();
    m_more = menuButton("more", Tr::tr("Commands for this tenant"), tenantCommands + actions());
    m_inFile->setAccessibleName(Tr::tr("State in the file"));
    m_onCluster->setAccessibleName(Tr::tr("State on the cluster"));

    auto *pages = new QStackedWidget;
    for (QWidget *page : QList<QWidget *>{m_formState, m_yaml, m_previewState})
        pages->addWidget(page);
    QLayout *head = column({row({m_swatch, m_title, m_inFile, m_onCluster, Stretch(), m_more}), m_differences, m_tabs});
    head->setContentsMargins(2 * gap(), 3 * gap() / 2, 2 * gap(), 0);
    setLayout(column({head, separator(), Grow{pages}}, 0, 0));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, pages](int tab) {
        flush();
        pages->setCurrentIndex(tab);
        display(m_row);
        if (tab == YamlTab)
            m_yaml->showTenant(m_row.key);
    });
}

void ValuesEditor::makeCommands()
{
    using landlord::preferredKey;
    using landlord::requiredKey;
    const QList<std::pair<QString, YamlPath>> lists{
        {Tr::tr("Add Domain"), {"domains"}},
        {Tr::tr("Add Group"), {"rbac"}},
        {Tr::tr("Add Toleration"), {"tolerations"}},
        {Tr::tr("Require Nodes"), {"affinity", "nodeAffinity", requiredKey, "nodeSelectorTerms"}},
        {Tr::tr("Prefer Nodes"), {"affinity", "nodeAffinity", preferredKey}},
        {Tr::tr("Require Near"), {"affinity", "podAffinity", requiredKey}},
        {Tr::tr("Prefer Near"), {"affinity", "podAffinity", preferredKey}},
        {Tr::tr("Require Apart"), {"affinity", "podAntiAffinity", requiredKey}},
        {Tr::tr("Prefer Apart"), {"affinity", "podAntiAffinity", preferredKey}}};
    auto *menu = new QMenu(Tr::tr("&Edit Tenant"), this);
    for (const auto &[caption, list] : lists) {
        menu->addAction(caption, this, [this, path = list] {
            m_tabs->setCurrentIndex(FormTab);
            if (m_form && m_file.values())
                m_form->addTo(path);
        });
    }
    m_additions = menu->menuAction();
    addAction(m_additions);
    m_showNodes = addAction(Tr::tr("Show Nodes…"), this, [this] { showAllowedNodes(this, m_file, m_row.key); });
    for (QAction *command : actions())
        command->setEnabled(false);
}

void ValuesEditor::display(const ValuesRow &row)
{
    const bool isAnother = m_row.key != row.key;
    m_row = row;
    const bool isTenant = !row.key.isEmpty();
    m_swatch->setVisible(isTenant);
    m_swatch->setPixmap(tenantIcon(row.key).pixmap(5 * gap() / 2));
    const ValuesAnalysis &analysis = m_file.analysis();
    const QString whole =
        analysis.values ? Tr::tr("%n tenant(s)", nullptr, int(analysis.rows.size())) : Tr::tr("Overview");
    m_title->setText(isTenant ? row.key : whole);
    m_more->setVisible(isTenant);
    m_additions->setEnabled(isTenant && m_file.values());
    m_showNodes->setEnabled(m_additions->isEnabled() && !m_file.cluster().nodes->isEmpty());
    m_inFile->setVisible(m_file.values() && !row.inFile.word.isEmpty());
    m_inFile->setStatus(row.inFile.tone, row.inFile.word, row.inFile.explanation);
    m_onCluster->setVisible(m_file.values() && !row.onCluster.word.isEmpty());
    m_onCluster->setStatus(row.onCluster.tone, Tr::tr("Cluster: %1").arg(row.onCluster.word),
                           row.onCluster.explanation);
    if (row.onCluster.tone == Tone::Warning)
        m_differences->showMessage(Tone::Warning, QString(row.onCluster.explanation).replace(u'\n', u' '));
    else
        m_differences->hide();

    if (m_tabs->currentIndex() == YamlTab) {
        m_yaml->refresh();
        if (isAnother)
            m_yaml->showTenant(row.key);
        return;
    }
    EmptyState *state = m_tabs->currentIndex() == FormTab ? m_formState : m_previewState;
    if (!m_file.values()) {
        const Error error = m_file.values().error();
        state->showMessage(Tr::tr("The file cannot be read as YAML"), error.text(), Tone::Bad);
        state->offer(Tr::tr("Show the Line"), [this, error] { reveal({.line = std::max(yamlErrorLine(error), 1)}); });
        return;
    }
    state->showContent();
    if (state == m_formState)
        showForm();
    else
        m_preview->display(row.key);
}

void ValuesEditor::showForm()
{
    const YamlPath prefixPath = m_file.values()->hostPrefixPath();
    const bool fits = m_row.key.isEmpty()
                          ? m_overview && (m_overview->isAncestorOf(focusWidget()) || m_prefixPath == prefixPath)
                          : m_form && m_form->tenant() == m_row.key;
    if (!fits) {
        // One of its own controls may be what brought this about.
        m_scroll->takeWidget()->deleteLater();
        m_form = m_row.key.isEmpty() ? nullptr : new ValuesForm(m_file, m_row.key);
        m_overview = m_form ? nullptr : new ValuesOverview(m_file);
        m_prefixPath = prefixPath;
        m_scroll->setWidget(m_form ? static_cast<QWidget *>(m_form) : m_overview);
        if (m_overview)
            connect(m_overview, &ValuesOverview::problemActivated, this, &ValuesEditor::linkActivated);
    }
    if (m_form)
        m_form->refresh();
    else
        m_overview->refresh();
}

void ValuesEditor::reveal(const Place &place)
{
    if (QWidget *section = m_form && m_tabs->currentIndex() == FormTab ? m_form->sectionOf(place.field) : nullptr) {
        m_scroll->widget()->adjustSize();
        m_scroll->ensureWidgetVisible(section);
    } else if (place.line > 0) {
        m_tabs->setCurrentIndex(YamlTab);
        m_yaml->showLine(place.line);
    }
}

bool ValuesEditor::findInYaml()
{
    const bool isThere = m_yaml->isVisible() && m_yaml->isAncestorOf(window()->focusWidget());
    if (isThere)
        m_yaml->startFind();
    return isThere;
}

void ValuesEditor::flush()
{
    m_yaml->flush();
}

} // namespace tenure::ui
