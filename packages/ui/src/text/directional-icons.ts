import { ArrowLeft, ArrowRight, ChevronLeft, ChevronRight } from 'lucide-react';
import { styled } from '../theme/stitches';

const mirrored = { '[dir="rtl"] &': { transform: 'scaleX(-1)' } };

export const ArrowBack = styled(ArrowLeft, mirrored);
export const ArrowForward = styled(ArrowRight, mirrored);
export const ChevronBack = styled(ChevronLeft, mirrored);
export const ChevronForward = styled(ChevronRight, mirrored);
