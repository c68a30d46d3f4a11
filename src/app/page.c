#include "app/page.h"

#include "formats/text.h"

typedef struct
{
  GtkWidget *back_button;
  AdwWindowTitle *window_title;
  AdwBin *header_start;
  AdwBin *header_end;
  AdwBin *content;
  GtkMenuButton *menu_button;
  GMenu *main_menu;

  SwServices *services;
  GObject *subject;
} SwPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwPage, sw_page, ADW_TYPE_BIN)

typedef enum
{
  PROP_SERVICES = 1,
  PROP_SUBJECT,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_CONTENT,
  PROP_HEADER_START,
  PROP_HEADER_END,
  PROP_MENU,
  N_PROPS,
} Property;

static void
fill_slot (AdwBin *slot, const GValue *value)
{
  adw_bin_set_child (slot, g_value_get_object (value));
  gtk_widget_set_visible (GTK_WIDGET (slot), TRUE);
}

static void
sw_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (object));

  switch ((Property) id)
    {
    case PROP_SERVICES:
      priv->services = g_value_dup_object (value);
      break;
    case PROP_SUBJECT:
      priv->subject = g_value_dup_object (value);
      break;
    case PROP_TITLE:
    case PROP_SUBTITLE:
      g_object_set_property (G_OBJECT (priv->window_title), pspec->name, value);
      break;
    case PROP_CONTENT:
      fill_slot (priv->content, value);
      break;
    case PROP_HEADER_START:
      fill_slot (priv->header_start, value);
      break;
    case PROP_HEADER_END:
      fill_slot (priv->header_end, value);
      break;
    case PROP_MENU:
      g_menu_prepend_section (priv->main_menu, NULL, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* The focus goes to the button inside a drop-down, which GTK 4.8 leaves without a name. */
static void
name_drop_downs (GtkWidget *widget)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    widget, NULL, -1);
  else
    for (; child != NULL; child = gtk_widget_get_next_sibling (child))
      name_drop_downs (child);
}

static void
sw_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (sw_page_parent_class)->constructed (object);

  name_drop_downs (GTK_WIDGET (object));
}

static void
sw_page_finalize (GObject *object)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (object));

  g_clear_object (&priv->subject);
  g_clear_object (&priv->services);

  G_OBJECT_CLASS (sw_page_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags once = flags | G_PARAM_CONSTRUCT_ONLY;
  GParamSpec *properties[N_PROPS] = {
    [PROP_SERVICES] = g_param_spec_object ("services", NULL, NULL, SW_TYPE_SERVICES, once),
    [PROP_SUBJECT] = g_param_spec_object ("subject", NULL, NULL, G_TYPE_OBJECT, once),
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags),
    [PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", flags),
    [PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_HEADER_START] = g_param_spec_object ("header-start", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_HEADER_END] = g_param_spec_object ("header-end", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_MENU] = g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags),
  };

  for (Property id = PROP_SERVICES; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
}

static void
sw_page_class_init (SwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_page_set_property;
  object_class->constructed = sw_page_constructed;
  object_class->finalize = sw_page_finalize;
  install_properties (object_class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/snakewise/Snakewise/page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, back_button);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, window_title);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, header_start);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, header_end);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, content);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, SwPage, main_menu);
}

/* GTK builds the template of the class whose instance is being initialised, so each subclass builds
 * its own in the usual way. */
/* Most pages are closed with their menu unopened, and its widgets take long to make. */
static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
sw_page_init (SwPage *self)
{
  SwPagePrivate *priv = sw_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (priv->menu_button, build_menu, priv->main_menu, NULL);
}

SwServices *
sw_page_get_services (SwPage *self)
{
  const SwPagePrivate *priv = sw_page_get_instance_private (self);

  return priv->services;
}

GSettings *
sw_page_get_settings (SwPage *self)
{
  return sw_services_get_settings (sw_page_get_services (self), NULL);
}

gpointer
sw_page_get_subject (SwPage *self)
{
  const SwPagePrivate *priv = sw_page_get_instance_private (self);

  return priv->subject;
}

void
sw_page_set_titles (SwPage *self, const char *title, const char *subtitle)
{
  g_autofree char *title_line = sw_text_dup_line (title);
  g_autofree char *subtitle_line = sw_text_dup_line (subtitle);

  g_object_set (self, "title", title_line, "subtitle", subtitle_line, NULL);
}

void
sw_page_set_can_go_back (SwPage *self, bool can_go_back)
{
  const SwPagePrivate *priv = sw_page_get_instance_private (self);

  gtk_widget_set_visible (priv->back_button, can_go_back);
}
