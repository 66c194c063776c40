"""The handouts, each as a page that a browser can print, and as the pieces of a PDF."""
