<PAMDataset>
  <PAMRasterBand band="1">
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">101</MDI>
      <MDI key="STATISTICS_MAXIMUM">202</MDI>
      <MDI key="STATISTICS_MEAN">126.25</MDI>
      <MDI key="STATISTICS_STDDEV">43.734282891114</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">100</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
