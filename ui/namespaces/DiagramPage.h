#pragma once

#include "NamespacePage.h"

namespace tenure::ui {

class Banner;
class DiagramView;

/// The selected subtree as a picture, to zoom and to export.
class DiagramPage : public NamespacePage
{
    Q_OBJECT

public:
    DiagramPage(site::Site &site, site::Draft &draft, const NamespaceView &view);

private:
    void refresh() override;
    void exportPicture();

    DiagramView *m_canvas;
    Banner *m_banner;
};

} // namespace tenure::ui
