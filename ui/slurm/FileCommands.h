#pragma once

#include "slurmconf/Config.h"

#include <QObject>

class QAction;

namespace tenure::ui {

class FilesView;

/// The commands that add, rename, remove and export the files of a FilesView. They are among its actions.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    explicit FileCommands(FilesView &view);

    QList<QAction *> adding() const { return m_starters + QList{m_import}; }
    QList<QAction *> onFile() const { return {m_rename, m_remove, m_export}; }
    /// Enables those that apply to what the view shows.
    void update();

signals:
    void failed(const tenure::Error &error);

private:
    void addFile(const QString &name, const QString &text);
    void importFile();
    void renameFile();
    void removeFile();
    void exportFile();

    FilesView &m_view;
    QList<QAction *> m_starters;
    QAction *m_import = nullptr;
    QAction *m_rename = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_export = nullptr;
};

/// For file dialogs.
QString slurmFileFilter();

} // namespace tenure::ui
