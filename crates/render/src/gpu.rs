//! The graphics device, and buffers that grow.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow};
use bytemuck::Pod;

pub(crate) const NO_ADAPTER_HELP: &str = "Kinstead needs Vulkan, Metal, DirectX 12 or OpenGL to draw. \
    With no graphics card, a software driver will do: on Debian or Ubuntu, install libvulkan1 and \
    mesa-vulkan-drivers. To run towns with no picture at all, use kinstead-cli";

pub struct Gpu {
    fault: Arc<OnceLock<String>>,
    pub(crate) adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The format of the frames that are drawn.
    pub format: wgpu::TextureFormat,
}

impl Gpu {
    pub(crate) fn instance(mut descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
        // Nothing is drawn indirectly, and the check takes a compute shader, which OpenGL 3.3
        // lacks.
        descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
        wgpu::Instance::new(descriptor)
    }

    pub(crate) fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self> {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter =
            pollster::block_on(instance.request_adapter(&wanted)).context(NO_ADAPTER_HELP)?;
        crate::old_opengl::check(&adapter)?;
        let descriptor =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).context(NO_ADAPTER_HELP)?;
        let fault = Arc::new(OnceLock::new());
        let on_loss = Arc::clone(&fault);
        device.set_device_lost_callback(move |_, message| {
            _ = on_loss.set(format!("the device was lost. {message}").trim_end().to_owned());
        });
        let on_error = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        let format = match surface {
            Some(surface) => surface_format(&surface.get_capabilities(&adapter).formats)?,
            None => wgpu::TextureFormat::Rgba8Unorm,
        };
        Ok(Self { fault, adapter, device, queue, format })
    }

    pub fn adapter_name(&self) -> String {
        self.adapter.get_info().name
    }

    /// The longest side that a texture may have, in pixels.
    pub fn largest_texture(&self) -> usize {
        self.device.limits().max_texture_dimension_2d as usize
    }

    /// Returns once everything that was submitted has been drawn.
    pub fn wait_until_idle(&self) -> Result<()> {
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }

    /// The first thing that went wrong, as when a driver is reset or memory runs out. After that,
    /// everything on the device must be made again.
    pub fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
    }

    pub(crate) fn fail(&self, reason: &str) {
        _ = self.fault.set(reason.into());
    }

    pub fn check(&self) -> Result<()> {
        self.fault().map_or(Ok(()), |fault| Err(anyhow!("the graphics failed: {fault}")))
    }

    /// Writes a rectangle of a texture, given its corner and its width.
    pub(crate) fn write_texels<T: Pod>(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [u32; 2],
        width: u32,
        texels: &[T],
    ) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..texture.as_image_copy()
            },
            bytemuck::cast_slice(texels),
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(width * size_of::<T>() as u32),
                ..Default::default()
            },
            wgpu::Extent3d { width, height: texels.len() as u32 / width, depth_or_array_layers: 1 },
        );
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        samples: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(crate) fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let size = size as u64;
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(crate) fn bind(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[wgpu::BindingResource],
    ) -> wgpu::BindGroup {
        let entries = (0..)
            .zip(resources)
            .map(|(binding, it)| wgpu::BindGroupEntry { binding, resource: it.clone() });
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries.collect::<Vec<_>>(),
        })
    }
}

/// Colours are mixed as they are written, so a format that converts to sRGB is the last resort.
fn surface_format(offered: &[wgpu::TextureFormat]) -> Result<wgpu::TextureFormat> {
    let plain = [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Bgra8Unorm];
    let format = offered.iter().find(|it| plain.contains(it)).or(offered.first());
    format.copied().context(NO_ADAPTER_HELP)
}

/// A buffer that is replaced by a larger one when its contents outgrow it.
pub(crate) struct GrowableBuffer(pub(crate) wgpu::Buffer);

impl GrowableBuffer {
    pub(crate) fn new(gpu: &Gpu, usage: wgpu::BufferUsages) -> Self {
        Self(gpu.buffer(256, usage))
    }

    /// Makes room for `bytes`, losing the contents if it has to grow.
    pub(crate) fn reserve(&mut self, gpu: &Gpu, bytes: usize) {
        if (self.0.size() as usize) < bytes {
            self.0 = gpu.buffer((bytes * 3 / 2).next_multiple_of(4), self.0.usage());
        }
    }

    pub(crate) fn fill<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        self.reserve(gpu, size_of_val(items));
        self.write(gpu, 0, items);
    }

    pub(crate) fn write<T: Pod>(&self, gpu: &Gpu, first: usize, items: &[T]) {
        if !items.is_empty() {
            gpu.queue.write_buffer(
                &self.0,
                (first * size_of::<T>()) as u64,
                bytemuck::cast_slice(items),
            );
        }
    }
}

/// Draws from a vertex and an index buffer, and returns 1; or 0 if there is nothing to draw.
pub(crate) fn draw_indexed(
    pass: &mut wgpu::RenderPass,
    [vertices, indices]: &[GrowableBuffer; 2],
    count: usize,
) -> u32 {
    if count == 0 {
        return 0;
    }
    pass.set_vertex_buffer(0, vertices.0.slice(..));
    pass.set_index_buffer(indices.0.slice(..), wgpu::IndexFormat::Uint32);
    pass.draw_indexed(0..count as u32, 0, 0..1);
    1
}
