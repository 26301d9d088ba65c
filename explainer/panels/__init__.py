"""Groups of Streamlit widgets that several pages share."""
