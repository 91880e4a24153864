"""The pages: templates, ES modules and CSS, installed as `tabletop.web`."""
