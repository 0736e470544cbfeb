#include "FolderPage.h"

#include "base/Tr.h"
#include "slurm/LocalTarget.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Typing.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace tenure::ui {

FolderPage::FolderPage(site::Site &site, site::Draft &draft)
    : SiteWidget(site, draft), m_view(new FilesView(Tr::tr("Local Slurm editor"))),
      m_where(new Label({}, Tone::Neutral)), m_release(new QComboBox),
      m_isTemplate(new QCheckBox(Tr::tr("Pass over placeholders"))), m_problems(new QTreeWidget),
      m_save(addAction(Tr::tr("&Save…"), QKeySequence::Save, this, &FolderPage::saveRequested))
{
    m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_release->setAccessibleName(Tr::tr("Slurm release"));
    m_isTemplate->setToolTip(Tr::tr("Check the files as templates, whose {{ }} and {% %} a Job fills in"));
    for (const slurm::Release release : slurm::Release::described())
        m_release->addItem(release.text());
    m_problems->setHeaderLabels({Tr::tr("Problem"), Tr::tr("Where")});
    styleList(m_problems, Tr::tr("Problems in these files"));
    m_problems->header()->setStretchLastSection(false);
    m_problems->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_problems->header()->resizeSection(1, 20 * gap());

    QPushButton *save = pushButton(m_save);
    m_state = new EmptyState(widgetWith(
        column({row({Grow{m_where}, m_isTemplate, new Label(m_release->accessibleName()), m_release, save}, 0.75),
                separator(), Grow{splitter("slurm-file", Qt::Vertical, {m_view, m_problems}, {5, 1})}},
               0, 0)));
    setLayout(column({m_state}));

    connect(m_release, &QComboBox::currentIndexChanged, this, &FolderPage::refresh);
    connect(m_isTemplate, &QCheckBox::toggled, this, &FolderPage::refresh);
    connect(m_view, &FilesView::changed, this, [this](const slurm::Files &before, const slurm::Files &after) {
        takeEdits(slurm::fileEdits({}, before, after));
    });
    connect(m_view, &FilesView::fixChosen, this, [this](const Fix &fix) { takeEdits(fix.edits); });
    connect(m_view, &FilesView::checked, this, &FolderPage::showProblems);
    connect(m_problems, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem *item) {
        m_view->reveal(m_view->config().problems().value(m_problems->indexOfTopLevelItem(item)).place);
    });
}

void FolderPage::reveal(const Place &place)
{
    m_view->editor()->flush();
    if (const Status opened = open(place.target.name); !opened) {
        m_state->showMessage(Tr::tr("The file cannot be opened"), opened.error().text(), Tone::Bad);
        m_state->offer(Tr::tr("Close"), [this] { emit closeRequested(); });
        m_save->setEnabled(false);
        m_folder.clear();
        return;
    }
    m_state->showContent();
    refresh();
    m_view->reveal(
        {.file = QDir(m_folder).relativeFilePath(place.target.name), .line = place.line, .column = place.column});
}

Place FolderPage::place() const
{
    return m_folder.isEmpty() ? Place() : Place{.target = targetOf(m_entry)};
}

Status FolderPage::open(const QString &path)
{
    const QFileInfo file(path);
    // A file that only the draft has was added to the slurm.conf beside it.
    const bool isNew = !file.exists() && draft().contains(slurm::localTarget(path));
    const auto folder = slurm::ConfigFolder::read(isNew ? file.dir().filePath(slurm::mainFile) : path);
    if (!folder)
        return folder.error();
    m_folder = file.absolutePath();
    m_entry = folder->entry;
    m_names = toSet(folder->files.keys());
    for (const QString &drafted : draft().editedNames(slurm::localTarget(path).kind)) {
        if (QFileInfo(drafted).absolutePath() == m_folder && !QFileInfo::exists(drafted))
            m_names.insert(QFileInfo(drafted).fileName());
    }
    for (const QString &name : std::as_const(m_names)) {
        if (Status followed = site().files().open(targetOf(name).name); !followed)
            return followed;
    }
    m_where->setText(QDir::toNativeSeparators(m_folder));
    return Ok();
}

Target FolderPage::targetOf(const QString &name) const
{
    return slurm::localTarget(QDir(m_folder).filePath(name));
}

void FolderPage::refresh()
{
    if (m_folder.isEmpty())
        return;
    FilesView::Subject subject{
        .key = m_folder, .environment = {.release = slurm::Release::parse(m_release->currentText()), .entry = m_entry}};
    if (m_isTemplate->isChecked())
        subject.environment.generated.emplace();
    bool isEdited = false;
    for (const QString &name : std::as_const(m_names)) {
        const Target target = targetOf(name);
        if (const QJsonValue drafted = draft().value(target); drafted.isString())
            subject.files.insert(name, drafted.toString());
        if (const QJsonValue saved = snapshot().currentValue(target); saved.isString())
            subject.baseline.insert(name, saved.toString());
        isEdited = isEdited || draft().contains(target);
    }
    m_view->display(subject);
    m_save->setEnabled(isEdited);
}

/// The edits name their files in `target.part`.
void FolderPage::takeEdits(const QList<Edit> &edits)
{
    if (m_folder.isEmpty())
        return;
    const site::Draft::Batch batch(draft());
    for (Edit edit : edits) {
        const QString name = edit.target.part;
        edit.target = targetOf(name);
        // The folder may have another file of an added one's name, which is then a clash. One that cannot be
        // read fails its step, which says why.
        if (!m_names.contains(name))
            static_cast<void>(site().files().open(edit.target.name));
        m_names.insert(name);
        takeTyped(draft(), edit);
    }
}

void FolderPage::showProblems()
{
    m_problems->clear();

    for (const Problem &problem : m_view->config().problems()) {
        auto *item = new QTreeWidgetItem(m_problems, {problem.message, problem.location()});
        item->setIcon(0, toneIcon(toneOf(problem)));
        item->setToolTip(0, plainTip(problem.message));
    }
}

} // namespace tenure::ui
