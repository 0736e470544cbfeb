#pragma once

#include "ValuesFile.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;
class QToolButton;

namespace tenure::ui {

class Badge;
class Banner;
class EmptyState;
class Label;
class ValuesForm;
class ValuesOverview;
class ValuesPreview;
class ValuesYaml;

/// One tenant of a values file, or else the file as a whole: as a form, as YAML, and as the objects it stands for.
class ValuesEditor : public QWidget
{
    Q_OBJECT

public:
    /// Its own actions() are the commands of the form.
    ValuesEditor(ValuesFile &file, const QList<QAction *> &tenantCommands);

    /// `row` is empty for the whole file. Its statuses may lag behind its name.
    void display(const ValuesRow &row);
    /// Shows the field in the form if it is there, and otherwise the line in the YAML.
    void reveal(const Place &place);
    /// Starts a search in the YAML, if the focus is there.
    bool findInYaml();
    /// Puts typed YAML into the draft now.
    void flush();

signals:
    void linkActivated(const tenure::Place &place);

private:
    enum Tab { FormTab, YamlTab, PreviewTab };

    void showForm();
    void makeCommands();

    ValuesFile &m_file;
    ValuesRow m_row;
    QLabel *m_swatch;
    Label *m_title;
    Badge *m_inFile;
    Badge *m_onCluster;
    QToolButton *m_more = nullptr;
    QAction *m_additions = nullptr;
    QAction *m_showNodes = nullptr;
    Banner *m_differences;
    QTabBar *m_tabs;
    QScrollArea *m_scroll;
    EmptyState *m_formState;
    QPointer<ValuesForm> m_form;
    QPointer<ValuesOverview> m_overview;
    YamlPath m_prefixPath; ///< That the overview was made for.
    ValuesYaml *m_yaml;
    ValuesPreview *m_preview;
    EmptyState *m_previewState;
};

} // namespace tenure::ui
